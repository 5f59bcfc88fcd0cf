//! Plays the starts of a board one after another in reading order, as a student's program does.

use super::rule::{Try, switches};
use crate::Grid;
use crate::mistakes::Mistake::BoardNotRestored;
use crate::mistakes::Rule;
use crate::ships::{Flights, Switches};

/// Why [`Tries::advance`] has stopped.
pub enum Stop {
    Played(Try),
    /// The game from this start never ends.
    Loops(usize),
    OutOfTime,
    NoStartLeft,
}

pub struct Tries {
    flights: Flights,
    restores: bool,
    next_cell: usize,
    playing: Option<Try>,
    /// A game with more flights has been in the same state twice.
    most_flights: u64,
}

impl Tries {
    pub fn new(grid: &Grid, rule: Rule) -> Self {
        // Where indexes wrap, a ship can be reached under four pairs of them.
        let most_flights = 4 * grid.starts().count() as u64 + 1;
        let flights = Flights::new(grid.clone(), switches(rule));
        Self { flights, restores: !rule.has(BoardNotRestored), next_cell: 0, playing: None, most_flights }
    }

    /// Plays on until a game is over or `budget`, which counts flights, is spent.
    pub fn advance(&mut self, budget: &mut usize) -> Stop {
        let Some(mut game) = self.playing.take().or_else(|| self.launch_next()) else {
            return Stop::NoStartLeft;
        };
        while *budget > 0 {
            let Some(flight) = self.flights.next() else { return Stop::Played(game) };
            game.last_flight = flight.seconds.into();
            game.seconds += game.last_flight;
            game.flights += 1;
            if game.flights > self.most_flights {
                return Stop::Loops(game.start);
            }
            // A flight that wraps is followed cell by cell, so long ones cost more.
            *budget = budget.saturating_sub(1 + flight.seconds as usize / 16);
        }
        self.playing = Some(game);
        Stop::OutOfTime
    }

    fn launch_next(&mut self) -> Option<Try> {
        if self.restores {
            self.flights.restore();
        }
        let start =
            (self.next_cell..self.flights.grid().cells().len()).find(|&cell| self.flights.launch(cell))?;
        self.next_cell = start + 1;
        Some(Try { start, ..Try::default() })
    }
}

/// The first start whose game never ends if ships stay in their cells. Without one, no game comes
/// back to a ship's cell, so it makes no difference which cells are cleared.
///
/// Such a game repeats itself once it reaches a ship for the second time. One that reaches a
/// ship of an earlier game ends as that one did, so every ship flies only once in all.
pub fn looping_start(grid: &Grid) -> Option<usize> {
    let staying = Switches { start_stays: true, hit_ships_stay: true, ..Switches::default() };
    let mut flights = Flights::new(grid.clone(), staying);
    let mut first_reached_from = vec![None; grid.cells().len()];
    for start in grid.starts() {
        flights.launch(start);
        let mut reached = Some(start);
        while let Some(cell) = reached {
            match first_reached_from[cell] {
                None => first_reached_from[cell] = Some(start as u32),
                Some(earlier) if earlier as usize == start => return Some(start),
                Some(_) => break,
            }
            reached = flights.next().and_then(|flight| grid.cell(flight.to));
        }
    }
    None
}
