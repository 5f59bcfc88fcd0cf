//! The simulator: one game, flight by flight.

use super::sky::Sky;
use super::{Heading, Switches};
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
    switches: Switches,
    /// The position and the cell of the ship that flies next.
    flying: Option<(Position, usize)>,
    /// The way that the flight before went.
    last_heading: Option<Heading>,
}

impl Flights {
    /// A simulator on the intact board, in which nothing flies until it is [launched](Self::launch).
    pub(crate) fn new(grid: Grid, switches: Switches) -> Self {
        Self { sky: Sky::new(&grid), grid, switches, flying: None, last_heading: None }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Begins a game among the ships that are left, and returns whether there is one in the cell `start`.
    pub(crate) fn launch(&mut self, start: usize) -> bool {
        self.flying = self.sky.holds(start).then(|| (self.grid.position(start), start));
        self.last_heading = None;
        self.flying.is_some()
    }

    /// The cells that have been cleared, in order.
    pub(crate) fn cleared(&self) -> &[u32] {
        self.sky.cleared()
    }

    /// Puts every ship back.
    pub(crate) fn restore(&mut self) {
        self.sky.restore();
    }

    /// The cell that a flying ship is over, or `None` if it counts as outside.
    pub(crate) fn cell_under(&self, Position { mut row, mut col }: Position) -> Option<usize> {
        if self.switches.first_line_outside && (row <= 0 || col <= 0) {
            return None;
        }
        if self.switches.index_wraps {
            row += if row < 0 { self.grid.rows() as i32 } else { 0 };
            col += if col < 0 { self.grid.cols() as i32 } else { 0 };
        }
        self.grid.cell(Position { row, col })
    }

    /// The seconds from `cell` to the next ship that way, with its cell, or else to just outside the board.
    #[inline]
    fn reach(&self, cell: usize, heading: Heading) -> (i32, Option<usize>) {
        let from = self.grid.position(cell);
        let target = self.sky.target(cell, heading);
        let to = match (target, heading) {
            (Some(target), _) => self.grid.position(target),
            (None, Heading::Left) => Position { col: -1, ..from },
            (None, Heading::Right) => Position { col: self.grid.cols() as i32, ..from },
            (None, Heading::Up) => Position { row: -1, ..from },
            (None, Heading::Down) => Position { row: self.grid.rows() as i32, ..from },
        };
        ((to.row + to.col - from.row - from.col).abs(), target)
    }

    /// Corrects a [`reach`](Self::reach) of `seconds` for an edge that is in the wrong place.
    fn reach_past_wrong_edge(
        &self,
        from: Position,
        heading: Heading,
        mut seconds: i32,
    ) -> (i32, Option<usize>) {
        let cell_after = |seconds| self.cell_under(from.moved(heading.delta(), seconds));
        if cell_after(1).is_none() {
            return (1, None);
        }
        while cell_after(seconds - 1).is_none() && seconds > 1 {
            seconds -= 1;
        }
        while cell_after(seconds).is_some_and(|cell| !self.sky.holds(cell)) {
            seconds += 1;
        }
        (seconds, cell_after(seconds))
    }
}

impl Iterator for Flights {
    type Item = Flight;

    #[inline]
    fn next(&mut self) -> Option<Flight> {
        let (from, cell) = self.flying?;
        let switches = self.switches;
        let heading = match self.last_heading {
            Some(heading) if switches.heading_kept => heading,
            _ => switches.steer(Heading::of(self.grid.cells()[cell])?),
        };
        let is_first = self.last_heading.replace(heading).is_none();
        let stays = if is_first { switches.start_stays } else { switches.hit_ships_stay };
        if !stays {
            self.sky.remove(cell);
        }
        let (mut seconds, mut target) = self.reach(cell, heading);
        if switches.index_wraps || switches.first_line_outside {
            (seconds, target) = self.reach_past_wrong_edge(from, heading, seconds);
        }
        let to = from.moved(heading.delta(), seconds);
        self.flying = target.map(|cell| (to, cell));
        let outcome = if target.is_some() { Outcome::Crash } else { Outcome::Exit };
        Some(Flight { from, to, heading, seconds: seconds as u32, outcome })
    }
}

impl FusedIterator for Flights {}
