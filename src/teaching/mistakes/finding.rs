//! What a rule does on a board, and the game that demonstrates it.

use super::{Outcome, Rule};
use crate::ships::Solution;
use crate::teaching::{marbles, ships::trial::Trial};
use crate::{Game, Grid};

/// What a rule does on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The rule that was followed.
    pub rule: Rule,
    /// What a program with that rule does.
    pub outcome: Outcome,
    /// The start whose game under that rule ends on the outcome.
    pub start: usize,
    /// What the program's clock reads as that game begins.
    pub clock: u64,
    /// The start of the right game to play beside it. That is the same start, unless its game is
    /// scored rightly and the fault lies in returning it. Then it is a best start.
    pub right_start: usize,
}

impl Finding {
    /// Plays `grid` under `rule`. `solution` must be the grid's own.
    pub fn of(grid: &Grid, solution: &Solution, rule: Rule) -> Self {
        match grid.game() {
            Game::Ships => Trial::new(grid, rule).finish(Some(solution)),
            Game::Marbles => marbles::play::finding(grid, rule),
        }
    }
}

/// What a program with this rule does on `grid`. It plays each start in turn, which is quick on small boards.
pub fn outcome(grid: &Grid, rule: Rule) -> Outcome {
    match grid.game() {
        Game::Ships => Trial::new(grid, rule).finish(None).outcome,
        Game::Marbles => marbles::play::finding(grid, rule).outcome,
    }
}
