//! Drives the simulator over all starts under the wrong rules that the solver cannot answer.

use super::Flights;
use crate::Grid;

/// The first of `starts` whose game never ends if ships stay in their cells.
///
/// Such a game repeats itself once it reaches a ship for the second time. One that reaches a
/// ship of an earlier game ends as that one did, so every ship flies only once in all.
pub fn looping_start(grid: &Grid, starts: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    let mut flights = Flights::new(grid.clone(), 0).without_clearing();
    let mut first_flown_in = vec![0; grid.cells().len()];
    for (game, start) in (1_u32..).zip(starts) {
        flights.relaunch(start);
        while let Some(cell) = flights.upcoming() {
            match first_flown_in[cell] {
                0 => first_flown_in[cell] = game,
                earlier if earlier == game => return Some(start),
                _ => break,
            }
            flights.next();
        }
    }
    None
}

/// What is left when starts are tried in reading order on a board that is never put back.
pub struct Leftovers {
    pub flights: Flights,
    pub is_gone: Vec<bool>,
    /// The seconds of each try; 0 for a ship that was gone before its turn.
    pub durations: Vec<u32>,
}

impl Leftovers {
    /// Tries every start before the cell `end`.
    pub fn before(grid: &Grid, end: usize) -> Self {
        let mut flights = Flights::new(grid.clone(), 0);
        let mut is_gone = vec![false; grid.cells().len()];
        let mut durations = vec![0; grid.cells().len()];
        for start in grid.starts().take_while(|&start| start < end) {
            if is_gone[start] {
                continue;
            }
            flights.relaunch(start);
            while let (Some(cell), Some(flight)) = (flights.upcoming(), flights.next()) {
                is_gone[cell] = true;
                durations[start] += flight.seconds;
            }
        }
        Self { flights, is_gone, durations }
    }

    pub fn longest(&self) -> u32 {
        self.durations.iter().copied().max().unwrap_or(0)
    }
}
