//! Exercises for paper. The same numbers give the same exercise on every machine.

use super::{LegKind, Run};
use crate::generate::{self, Recipe};
use crate::{Game, Grid, Result};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use std::ops::RangeInclusive;

/// A board, and the start whose game is traced by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The board.
    pub grid: Grid,
    /// The start's cell.
    pub start: usize,
}

/// How many steps an exercise has. The longest fills a trace table.
pub fn steps_of(game: Game) -> RangeInclusive<usize> {
    match game {
        Game::Ships => 6..=8,
        Game::Marbles => 6..=10,
    }
}

/// The exercise at place `number` on one student's `variant` of the sheet with this `seed`.
///
/// It does not depend on how many others are made, so a lost sheet or key can be printed again.
pub fn exercise(game: Game, seed: u32, variant: u16, number: u16) -> Result<Exercise> {
    let place = u64::from(seed) << 32 | u64::from(variant) << 16 | u64::from(number);
    let mut seeds = SplitMix64::seed_from_u64(place);
    loop {
        let seed = seeds.next_u32();
        let recipe = match game {
            Game::Ships => Recipe { rows: 4, cols: 5, density: 60, seed },
            Game::Marbles => Recipe { rows: 1, cols: 14, density: 35, seed },
        };
        let grid = generate::board(game, "random", recipe)?;
        let is_good =
            |&start: &usize| Run::new(grid.clone(), start, None).is_ok_and(|run| is_worth_solving(&run));
        let found = grid.starts().find(is_good);
        if let Some(start) = found {
            return Ok(Exercise { grid, start });
        }
    }
}

/// Whether a game needs the part of the rule that people get wrong.
fn is_worth_solving(run: &Run) -> bool {
    let (game, legs) = (run.grid.game(), run.timeline.steps());
    let is_tricky = || match game {
        Game::Ships => legs.iter().any(|leg| run.pieces_passed(leg) > 0),
        Game::Marbles => legs.iter().filter(|leg| leg.kind == LegKind::Jump).count() >= 2,
    };
    steps_of(game).contains(&legs.len()) && is_tricky()
}
