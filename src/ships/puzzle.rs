//! Ships, as the rest of the crate sees a game.

use super::wrong::{Leftovers, looping_start};
use super::{Flight, Flights, Outcome, Solution, explain, shapes};
use crate::game::{Facts, Puzzle};
use crate::mistakes::Mistake::{self, BoardNotRestored, CountsShips, LastSecondDropped, ShipsStay};
use crate::mistakes::NEVER_ENDS;
use crate::text::Alphabet;
use crate::{Game, Grid, Leg, Run, Trace};

/// The empty cell, then the ships clockwise.
const SYMBOLS: &[u8] = b".>v<^";

static FACTS: Facts = Facts {
    name: "ships",
    symbols: SYMBOLS,
    first_piece: None,
    is_one_row: false,
    alphabets: &[
        Alphabet::new(Game::Ships, SYMBOLS, &[".·•⋅⬜", ">→▶►▷➡⇒⮕", "vV↓▼▽⬇⇓∨", "<←◀◄◁⬅⇐", "^↑▲△⬆⇑∧ˆ"]),
        Alphabet::new(Game::Ships, SYMBOLS, &[".·", "Rr", "Dd", "Ll", "Uu"]),
    ],
    shapes: shapes::SHAPES,
    mistakes: &[ShipsStay, LastSecondDropped, BoardNotRestored, CountsShips],
    pseudocode: explain::PSEUDOCODE,
    question_size: (4, 5, 60),
};

pub struct Ships;

impl Puzzle for Ships {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn run(&self, grid: Grid, start: usize, mistake: Option<Mistake>) -> Run {
        let (mut flights, is_gone) = match mistake {
            Some(BoardNotRestored) => {
                let Leftovers { mut flights, is_gone, .. } = Leftovers::before(&grid, start);
                flights.relaunch(start);
                (flights, is_gone)
            }
            Some(ShipsStay) => (Flights::new(grid.clone(), start).without_clearing(), Vec::new()),
            _ => (Flights::new(grid.clone(), start), Vec::new()),
        };
        let mut launches = vec![Run::NEVER; grid.cells().len()];
        launches.iter_mut().zip(&is_gone).filter(|(_, is_gone)| **is_gone).for_each(|(time, _)| *time = 0);

        let mut time = 0;
        let legs = std::iter::from_fn(|| {
            // A ship that has launched before is either gone, or closes a loop.
            let cell = flights.upcoming().filter(|&cell| launches[cell] == Run::NEVER)?;
            let flight = flights.next()?;
            launches[cell] = time;
            time += flight.seconds;
            Some(leg(flight, mistake))
        });
        let mut run = Run::of_legs(grid, start, mistake, legs.collect());
        if mistake == Some(ShipsStay) {
            let again = flights.upcoming().map(|cell| run.grid.position(cell));
            run.loop_step = run.timeline.steps().iter().position(|leg| Some(leg.from) == again);
        } else {
            run.departures = launches;
        }
        run
    }

    fn sentence(&self, run: &Run, step: usize) -> String {
        explain::sentence(run, step)
    }

    fn trace(&self, run: &Run, time: f64) -> Trace {
        explain::trace(run, time)
    }

    fn result(&self, grid: &Grid, solution: &Solution, mistake: Option<Mistake>) -> String {
        let score = match mistake {
            Some(ShipsStay) if self.shows(grid, ShipsStay) => return NEVER_ENDS.into(),
            Some(LastSecondDropped) => solution.longest().saturating_sub(1),
            Some(BoardNotRestored) => Leftovers::before(grid, usize::MAX).longest(),
            Some(CountsShips) => solution.most_ships(),
            // A game that hits no ship twice cannot tell whether ships stay.
            _ => solution.longest(),
        };
        score.to_string()
    }

    fn witness(&self, grid: &Grid, solution: &Solution, mistake: Mistake) -> usize {
        let mut candidates = solution.best_starts().chain(grid.starts());
        let found = match mistake {
            ShipsStay => looping_start(grid, &mut candidates),
            BoardNotRestored => {
                let tries = Leftovers::before(grid, usize::MAX);
                let too_long = (tries.longest() > solution.longest()).then(|| tries.longest());
                candidates.find(|&start| {
                    let seconds = tries.durations[start];
                    seconds != solution.durations()[start]
                        && too_long.is_none_or(|longest| seconds == longest)
                })
            }
            _ => None,
        };
        found.or(solution.best_starts().chain(grid.starts()).next()).unwrap_or(0)
    }

    fn parting(&self, right: &Run, wrong: &Run, step: usize) -> String {
        explain::parting(right, wrong, step)
    }

    fn shows(&self, grid: &Grid, mistake: Mistake) -> bool {
        if mistake == ShipsStay {
            return looping_start(grid, &mut grid.starts()).is_some();
        }
        let solution = Solution::of(grid);
        self.result(grid, &solution, Some(mistake)) != self.result(grid, &solution, None)
    }
}

fn leg(Flight { from, to, seconds, outcome, .. }: Flight, mistake: Option<Mistake>) -> Leg {
    let points = match mistake {
        Some(CountsShips) => 1,
        Some(LastSecondDropped) if outcome == Outcome::Exit => seconds - 1,
        _ => seconds,
    };
    Leg { from, to, ticks: seconds, kind: outcome.name(), points }
}
