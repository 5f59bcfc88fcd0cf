//! Drives the simulator over all starts under the wrong rules that the solver cannot answer.

use crate::Grid;
use crate::mistakes::Mistake::{self, BoardNotRestored, CountsShips, LastSecondDropped, ShipsStay};
use crate::mistakes::Outcome;
use crate::ships::{Flights, Solution};

pub fn outcome(grid: &Grid, solution: &Solution, mistake: Option<Mistake>) -> Outcome {
    let score = match mistake {
        Some(ShipsStay) if looping_start(grid, &mut grid.starts()).is_some() => return Outcome::NeverEnds,
        Some(LastSecondDropped) => solution.longest().saturating_sub(1),
        Some(BoardNotRestored) => Leftovers::before(grid, usize::MAX).longest(),
        Some(CountsShips) => solution.most_ships(),
        // A game that hits no ship twice cannot tell whether ships stay.
        _ => solution.longest(),
    };
    Outcome::Number(score.into())
}

pub fn witness(grid: &Grid, solution: &Solution, mistake: Mistake) -> usize {
    let mut candidates = solution.best_starts().chain(grid.starts());
    let found = match mistake {
        ShipsStay => looping_start(grid, &mut candidates),
        BoardNotRestored => {
            let tries = Leftovers::before(grid, usize::MAX);
            let too_long = (tries.longest() > solution.longest()).then(|| tries.longest());
            candidates.find(|&start| {
                let seconds = tries.durations[start];
                seconds != solution.durations()[start] && too_long.is_none_or(|longest| seconds == longest)
            })
        }
        _ => None,
    };
    found.or(solution.best_starts().chain(grid.starts()).next()).unwrap_or(0)
}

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
