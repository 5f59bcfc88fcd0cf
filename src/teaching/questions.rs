//! Picks boards and moments that make good questions for a class.

use super::Run;
use crate::generate::{self, Recipe};
use crate::{Game, Grid, Result};

/// A small random board whose longest chain of steps is worth working out.
pub fn fresh_board(game: Game, seed: u32) -> Result<Grid> {
    const ENOUGH_STEPS: usize = 6;
    // Small enough for a class to work out in its head.
    let mut recipe = match game {
        Game::Ships => Recipe { rows: 4, cols: 5, density: 60, seed },
        Game::Marbles => Recipe { rows: 1, cols: 16, density: 36, seed },
    };
    loop {
        let grid = generate::board(game, "random", recipe)?;
        if runs(&grid).any(|run| run.timeline.steps().len() >= ENOUGH_STEPS) {
            return Ok(grid);
        }
        // A large odd stride keeps neighbouring seeds from ending on the same board.
        recipe.seed = recipe.seed.wrapping_add(0x9e37_79b9);
    }
}

/// A start and a time at which to ask what the next step reaches: where a step passes a vacated
/// cell, which is what people get wrong, or else halfway through the first game.
pub fn tricky_moment(grid: &Grid) -> Option<(usize, u32)> {
    let tricky = runs(grid).find_map(|run| {
        let step = run.timeline.steps().iter().position(|leg| run.pieces_passed(leg) > 0)?;
        Some((run.start, run.timeline.begin(step)))
    });
    tricky.or_else(|| {
        runs(grid).next().map(|run| (run.start, run.timeline.begin(run.timeline.steps().len() / 2)))
    })
}

/// The games from the first few starts: fewer on a large board, so that this stays quick.
fn runs(grid: &Grid) -> impl Iterator<Item = Run> {
    let affordable = (100_000 / grid.cells().len()).clamp(1, 30);
    grid.starts().take(affordable).filter_map(|start| Run::new(grid.clone(), start, None).ok())
}
