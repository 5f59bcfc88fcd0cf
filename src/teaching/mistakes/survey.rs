//! Plays one board under several rules, in slices that are short on every board.

use super::{Finding, Rule};
use crate::ships::{Score, Share, Solution, Solver};
use crate::teaching::{marbles, ships::trial::Trial};
use crate::{Game, Grid};

/// About a millisecond's worth for the solver. A wrong rule is played at a quarter of its speed.
const FLIGHTS_IN_A_SLICE: usize = 200_000;

/// A search for what some rules do on a board, which can be paused or dropped.
pub struct Survey {
    grid: Grid,
    solver: Option<Solver>,
    solution: Solution,
    /// The rules that are left, the next one last.
    rules: Vec<Rule>,
    trial: Option<Trial>,
}

impl Survey {
    /// Prepares to play `grid` under each of `rules`, in order.
    pub fn new(grid: Grid, mut rules: Vec<Rule>) -> Self {
        rules.reverse();
        let solver = (grid.game() == Game::Ships).then(|| Solver::new(&grid, Share::ALL));
        Self { solution: Solution::empty(&grid), grid, solver, rules, trial: None }
    }

    /// Whether every rule's finding has been given.
    pub fn is_done(&self) -> bool {
        self.rules.is_empty()
    }

    /// Works for about a millisecond, and gives the next rule's finding if that completed it.
    pub fn advance(&mut self) -> Option<Finding> {
        let &rule = self.rules.last()?;
        if let Some(solver) = &mut self.solver {
            let mut scores: Vec<Score> = Vec::new();
            if solver.advance(FLIGHTS_IN_A_SLICE, &mut scores) {
                self.solver = None;
            }
            self.solution.add(&scores);
            return None;
        }
        let finding = match self.grid.game() {
            Game::Ships => {
                let trial = self.trial.get_or_insert_with(|| Trial::new(&self.grid, rule));
                trial.advance(FLIGHTS_IN_A_SLICE / 4, Some(&self.solution))?
            }
            Game::Marbles => marbles::play::finding(&self.grid, rule),
        };
        self.trial = None;
        self.rules.pop();
        Some(finding)
    }
}
