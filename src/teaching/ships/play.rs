//! Records a game of ships as a run.

use super::rule::switches;
use crate::mistakes::Mistake::BoardNotRestored;
use crate::mistakes::Rule;
use crate::ships::{Flight, Flights};
use crate::teaching::{Leg, LegKind, Run};
use crate::{Grid, Position};

pub fn run(grid: Grid, start: usize, rule: Rule) -> Run {
    let mut flights = Flights::new(grid.clone(), switches(rule));
    let mut departures = vec![Run::NEVER; grid.cells().len()];
    if rule.has(BoardNotRestored) {
        use_up_before(&mut flights, start, rule);
        for &cell in flights.cleared() {
            departures[cell as usize] = 0;
        }
    }
    let mut repeats = switches(rule).hit_ships_stay.then(|| Repeats::new(&grid));
    let (mut legs, mut time, mut loop_step) = (Vec::new(), 0, None);
    let mut cleared = flights.cleared().len();
    flights.launch(start);
    while let Some(flight) = flights.next() {
        loop_step = repeats.as_mut().and_then(|repeats| repeats.earlier_step(flight, legs.len()));
        if loop_step.is_some() {
            break;
        }
        if let Some(&cell) = flights.cleared().get(cleared) {
            departures[cell as usize] = time;
            cleared += 1;
        }
        time += flight.seconds;
        add_legs(&flights, flight, &mut legs);
    }
    Run { loop_step, ..Run::of_legs(grid, start, rule, legs, departures) }
}

/// Takes away the ships that the tries before `start` would have cleared.
fn use_up_before(flights: &mut Flights, start: usize, rule: Rule) {
    // Where hit ships stay, only a first flight clears a cell, and the rest may never end.
    let flights_that_clear = if switches(rule).hit_ships_stay { 1 } else { usize::MAX };
    for cell in 0..start {
        if flights.launch(cell) {
            flights.by_ref().take(flights_that_clear).for_each(drop);
        }
    }
}

/// A flight is one leg, or two if it wraps: up to the edge, and on from beyond the opposite edge.
fn add_legs(flights: &Flights, flight: Flight, legs: &mut Vec<Leg>) {
    let grid = flights.grid();
    let (rows, cols) = (grid.rows() as i32, grid.cols() as i32);
    let on_board =
        |place: Position| Position { row: place.row.rem_euclid(rows), col: place.col.rem_euclid(cols) };
    let symbol = |cell: Option<usize>| cell.map(|cell| grid.cells()[cell]);
    let way = flight.heading.delta();
    let hit = symbol(flights.cell_under(flight.to));
    let mut leg = Leg {
        from: on_board(flight.from),
        to: on_board(flight.from).moved(way, flight.seconds as i32),
        ticks: flight.seconds,
        kind: if hit.is_some() { LegKind::Crash } else { LegKind::Exit },
        piece: symbol(grid.cell(on_board(flight.from))).unwrap_or_default(),
        hit,
        leaves: None,
    };
    let last_on_board = if hit.is_some() { leg.ticks } else { leg.ticks - 1 };
    if grid.cell(leg.after(last_on_board)).is_none() {
        let ticks = (1..).take_while(|&ticks| grid.cell(leg.after(ticks)).is_some()).count() as u32;
        if ticks > 0 {
            legs.push(Leg { to: leg.after(ticks), ticks, kind: LegKind::Pass, hit: None, ..leg });
        }
        leg.from = on_board(leg.after(ticks + 1)).moved(way, -1);
        leg.ticks -= ticks;
        leg.to = leg.from.moved(way, leg.ticks as i32);
    }
    legs.push(leg);
}

/// Notices a flight that was made before, which closes a loop.
struct Repeats {
    rows: i32,
    cols: i32,
    /// The step of the flight from each position. Those that wrap are negative, so there are four to a cell.
    steps: Vec<Option<u32>>,
}

impl Repeats {
    fn new(grid: &Grid) -> Self {
        Self { rows: grid.rows() as i32, cols: grid.cols() as i32, steps: vec![None; 4 * grid.cells().len()] }
    }

    fn earlier_step(&mut self, Flight { from, .. }: Flight, step: usize) -> Option<usize> {
        let index = (from.row + self.rows) * 2 * self.cols + from.col + self.cols;
        self.steps[index as usize].replace(step as u32).map(|step| step as usize)
    }
}
