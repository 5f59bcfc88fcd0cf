//! Records a game of ships as a run.

use super::results::Leftovers;
use crate::Grid;
use crate::mistakes::Mistake::{self, BoardNotRestored, CountsShips, LastSecondDropped, ShipsStay};
use crate::ships::{Flight, Flights, Outcome};
use crate::teaching::{Leg, LegKind, Run};

pub fn run(grid: Grid, start: usize, mistake: Option<Mistake>) -> Run {
    let mut launches = vec![Run::NEVER; grid.cells().len()];
    let mut flights = match mistake {
        Some(BoardNotRestored) => {
            let Leftovers { flights, is_gone, .. } = Leftovers::before(&grid, start);
            for cell in grid.starts().filter(|&cell| is_gone[cell]) {
                launches[cell] = 0;
            }
            flights
        }
        Some(ShipsStay) => Flights::new(grid.clone(), start).without_clearing(),
        _ => Flights::new(grid.clone(), start),
    };
    flights.relaunch(start);

    let mut time = 0;
    let legs = std::iter::from_fn(|| {
        // A ship that has launched before is either gone, or closes a loop.
        let cell = flights.upcoming().filter(|&cell| launches[cell] == Run::NEVER)?;
        let flight = flights.next()?;
        launches[cell] = time;
        time += flight.seconds;
        Some(leg(&grid, flight, mistake))
    });
    let timeline = legs.collect();
    let mut run = Run::of_legs(grid, start, mistake, timeline);
    if mistake == Some(ShipsStay) {
        let again = flights.upcoming().map(|cell| run.grid.position(cell));
        run.loop_step = run.timeline.steps().iter().position(|leg| Some(leg.from) == again);
    } else {
        run.departures = launches;
    }
    run
}

fn leg(grid: &Grid, Flight { from, to, seconds, outcome, .. }: Flight, mistake: Option<Mistake>) -> Leg {
    let points = match mistake {
        Some(CountsShips) => 1,
        Some(LastSecondDropped) if outcome == Outcome::Exit => seconds - 1,
        _ => seconds,
    };
    let kind = match outcome {
        Outcome::Crash => LegKind::Crash,
        Outcome::Exit => LegKind::Exit,
    };
    let symbol = |position| grid.cell(position).map(|cell| grid.cells()[cell]);
    Leg { from, to, ticks: seconds, kind, piece: symbol(from).unwrap_or_default(), hit: symbol(to), points }
}
