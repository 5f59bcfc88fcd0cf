//! What it costs to try every start of a board of ships, by two methods.
//!
//! The *plain method* is the one in [`program`](super::program): it looks at one cell for each
//! second of each game. The other keeps a link from every ship to its nearest neighbour each way,
//! and follows one link for each flight, however long. Neither count includes preparing the board
//! or putting it back between starts.

use crate::generate::{self, Recipe};
use crate::ships::Solution;
use crate::{Game, Grid, Result};

/// How many random boards are averaged at each size.
pub const RANDOM_BOARDS: u32 = 20;
/// The percentage of a random board's cells that hold a ship.
pub const DENSITY: u32 = 50;

/// The work of trying every start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// How many cells the plain method looks at ahead of a ship. The last one of a game is outside the board.
    pub scans: u64,
    /// How many neighbour links are followed. The last one of a game leads to the edge.
    pub hops: u64,
}

impl Cost {
    /// The cost of one board of ships.
    pub fn of(grid: &Grid) -> Self {
        let solution = Solution::of(grid);
        let sum = |counts: &[u32]| counts.iter().copied().map(u64::from).sum();
        Self { scans: sum(solution.durations()), hops: sum(solution.flights()) }
    }

    /// The cost of the facing row, `>>><<<`, with this many cells.
    pub fn of_facing_row(cells: usize) -> Result<Self> {
        let recipe = Recipe { rows: 1, cols: cells, density: 100, seed: 0 };
        Ok(Self::of(&generate::board(Game::Ships, "facing row", recipe)?))
    }

    /// The mean cost, rounded, of the random square boards with the seeds below [`RANDOM_BOARDS`].
    pub fn of_random_boards(side: usize) -> Result<Self> {
        let mut total = Self::default();
        for seed in 0..RANDOM_BOARDS {
            let recipe = Recipe { rows: side, cols: side, density: DENSITY, seed };
            let cost = Self::of(&generate::board(Game::Ships, "random", recipe)?);
            total.scans += cost.scans;
            total.hops += cost.hops;
        }
        let count = u64::from(RANDOM_BOARDS);
        let mean = |sum: u64| (sum + count / 2) / count;
        Ok(Self { scans: mean(total.scans), hops: mean(total.hops) })
    }
}
