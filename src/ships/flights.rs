//! The simulator: one game, flight by flight.

use super::Heading;
use super::neighbours::Sky;
use crate::{Grid, Position, Step};
use std::iter::FusedIterator;

/// How a flight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It reaches another ship, which launches next.
    Crash,
    /// It crosses the edge, and the game is over.
    Exit,
}

impl Outcome {
    /// `crash` or `exit`.
    pub fn name(self) -> &'static str {
        ["crash", "exit"][self as usize]
    }
}

/// One ship's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// Where the ship rested.
    pub from: Position,
    /// The ship that it hits, or the first position outside the board.
    pub to: Position,
    /// The way that it flies.
    pub heading: Heading,
    /// How long it flies.
    pub seconds: u32,
    /// How the flight ends.
    pub outcome: Outcome,
}

impl Step for Flight {
    fn ticks(&self) -> u32 {
        self.seconds
    }
}

/// The flights of one game. Each is worked out when it is asked for, in constant time.
#[derive(Clone)]
pub struct Flights {
    grid: Grid,
    sky: Sky,
    flying: Option<usize>,
    clears_cells: bool,
}

impl Flights {
    pub(crate) fn new(grid: Grid, start: usize) -> Self {
        Self { sky: Sky::new(&grid), grid, flying: Some(start), clears_cells: true }
    }

    /// The wrong rule under which launched ships stay in their cells. The game may never end.
    pub(crate) fn without_clearing(self) -> Self {
        Self { clears_cells: false, ..self }
    }

    /// Starts another game among the ships that are left. `start` must be one of them.
    pub(crate) fn relaunch(&mut self, start: usize) {
        self.flying = Some(start);
    }

    /// The cell of the ship that flies next.
    pub(crate) fn upcoming(&self) -> Option<usize> {
        self.flying
    }
}

impl Iterator for Flights {
    type Item = Flight;

    #[inline]
    fn next(&mut self) -> Option<Flight> {
        let cell = self.flying?;
        let heading = Heading::of(self.grid.cells()[cell])?;
        self.flying = self.sky.target(cell, heading);
        if self.clears_cells {
            self.sky.remove(cell);
        }
        let from = self.grid.position(cell);
        let to = match (self.flying, heading) {
            (Some(target), _) => self.grid.position(target),
            (None, Heading::Left) => Position { col: -1, ..from },
            (None, Heading::Right) => Position { col: self.grid.cols() as i32, ..from },
            (None, Heading::Up) => Position { row: -1, ..from },
            (None, Heading::Down) => Position { row: self.grid.rows() as i32, ..from },
        };
        let outcome = if self.flying.is_some() { Outcome::Crash } else { Outcome::Exit };
        Some(Flight { from, to, heading, seconds: (to.row + to.col).abs_diff(from.row + from.col), outcome })
    }
}

impl FusedIterator for Flights {}
