//! Finds a small board on which some rules give different results, so that one more run tells them apart.

use super::{Rule, outcome};
use crate::generate::{self, Recipe};
use crate::{Game, Grid};

const SEEDS_FOR_EACH_SIZE: u32 = 60;

/// The smallest board, of a few hundred, on which `rules` give the most different results.
/// Where it can be, none of those is the right answer.
pub fn telling_board(game: Game, rules: &[Rule]) -> Option<Grid> {
    let sizes: &[_] = match game {
        Game::Ships => &[(1, 3), (2, 2), (2, 3), (3, 3), (3, 4), (4, 5), (5, 6)],
        Game::Marbles => &[(1, 3), (1, 4), (1, 5), (1, 6), (1, 8), (1, 10)],
    };
    let density = if game.is_one_row() { 40 } else { 75 };
    let mut best = ((0, false), None);
    for &(rows, cols) in sizes {
        for seed in 0..SEEDS_FOR_EACH_SIZE {
            let grid = generate::board(game, "random", Recipe { rows, cols, density, seed }).ok()?;
            if grid.starts().next().is_none() {
                continue;
            }
            let merit = merit(&grid, rules);
            if merit == (rules.len(), true) {
                return Some(grid);
            }
            if merit > best.0 {
                best = (merit, Some(grid));
            }
        }
    }
    best.1
}

/// How many different outcomes the rules have, and whether all of them are wrong.
fn merit(grid: &Grid, rules: &[Rule]) -> (usize, bool) {
    let mut outcomes = Vec::new();
    for &rule in rules {
        let outcome = outcome(grid, rule);
        if !outcomes.contains(&outcome) {
            outcomes.push(outcome);
        }
    }
    (outcomes.len(), !outcomes.contains(&outcome(grid, Rule::RIGHT)))
}
