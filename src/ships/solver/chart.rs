//! Where the ships rest, and how long flights between them last.
//!
//! A port's *reach* is its ship's row + column, negated if the port looks left or up. A flight out
//! of port `a` into port `b` lasts `-reach(a) - reach(b)`. Regrouping a game's flights by ship leaves
//! one term for each hit, its *toll*, which depends only on the port that is hit:
//!
//! ```text
//! seconds = -reach(bow of the start) + tolls of the hits + exit(port of the last flight)
//! ```
//!
//! So keeping time costs one addition for each flight, and a ship that is passed over costs nothing.

use super::Score;
use crate::Grid;
use crate::ships::neighbours::{Ship, bow, owner};

/// A stretch of a game, or the difference between two.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub tolls: i32,
    pub hits: i32,
}

impl Tally {
    #[inline(always)]
    pub fn plus(self, tolls: i32, hits: i32) -> Self {
        Self { tolls: self.tolls + tolls, hits: self.hits + hits }
    }
}

/// The intact board, as far as timing needs it.
pub struct Chart {
    pub ships: Vec<Ship>,
    /// The toll of each port. Those of ship 0 are 0.
    pub tolls: Vec<i16>,
    rows: usize,
    cols: usize,
}

impl Chart {
    /// Charts `ships`, with the tolls padded to `ports`.
    pub fn new(grid: &Grid, ships: Vec<Ship>, ports: usize) -> Self {
        let mut tolls = vec![0; ports];
        for (tolls, &ship) in tolls.as_chunks_mut().0.iter_mut().zip(&ships) {
            // A toll is `-reach(port) - reach(bow)`, which cancels for the stern and for one side.
            let toll = -2 * reach(ship, 1) as i16;
            let side = if reach(ship, 3) == reach(ship, 1) { toll } else { 0 };
            *tolls = [0, toll, toll - side, side];
        }
        Self { ships, tolls, rows: grid.rows(), cols: grid.cols() }
    }

    #[inline(always)]
    pub fn toll(&self, port: usize) -> i32 {
        self.tolls[port] as i32
    }

    /// The reach of `port` plus the seconds from there until a ship has left the board.
    #[inline(always)]
    pub fn exit(&self, port: usize) -> i32 {
        let ship = self.ships[owner(port)];
        let (row, col) = (ship.row() as i32, ship.col() as i32);
        [1 - row, row + self.cols as i32, 1 - col, col + self.rows as i32][ship.way(port)]
    }

    /// The score of `start`, given its whole game with the exit counted as a toll.
    #[inline(always)]
    pub fn score(&self, start: usize, game: Tally) -> Score {
        let ship = self.ships[start];
        Score {
            cell: (ship.row() * self.cols + ship.col()) as u32,
            seconds: (game.tolls - reach(ship, bow(start))) as u32,
            ships: game.hits as u32 + 1,
        }
    }
}

#[inline(always)]
fn reach(ship: Ship, port: usize) -> i32 {
    let looks_right_or_down = ship.way(port) as i32 & 1;
    (2 * looks_right_or_down - 1) * (ship.row() + ship.col()) as i32
}
