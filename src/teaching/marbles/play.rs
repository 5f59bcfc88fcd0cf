//! Plays marbles under a rule, for its result or as a run.

use crate::marbles::{BLACK, Kind, Move, Moves, Switches, WHITE};
use crate::mistakes::{Mistake, Outcome};
use crate::teaching::{Leg, LegKind, Run};
use crate::{Grid, Position};

fn switches(mistake: Option<Mistake>) -> Switches {
    Switches {
        captures: mistake == Some(Mistake::Captures),
        jumps_a_run: mistake == Some(Mistake::JumpsARun),
        jumps_off_the_end: mistake == Some(Mistake::JumpsOffTheEnd),
    }
}

pub fn outcome(grid: &Grid, mistake: Option<Mistake>) -> Outcome {
    let row = Moves::new(grid, switches(mistake)).final_row();
    if row.as_bytes().contains(&WHITE) { Outcome::Row(row) } else { Outcome::OffTheBoard }
}

pub fn run(grid: Grid, mistake: Option<Mistake>) -> Run {
    let switches = switches(mistake);
    let place = |cell: usize| Position { row: 0, col: cell as i32 };
    let legs = Moves::new(&grid, switches).map(|Move { from, to, kind }| {
        let points = u32::from(kind == Kind::Jump && switches.captures);
        let kind = if kind == Kind::Jump { LegKind::Jump } else { LegKind::Step };
        Leg { from: place(from), to: place(to), ticks: 1, kind, piece: WHITE, hit: None, points }
    });
    let mut run = Run::of_legs(grid, 0, mistake, legs.collect());
    run.departures[0] = 0;
    for (leg, &end) in run.timeline.steps().iter().zip(run.timeline.ends()) {
        if leg.points > 0 {
            run.departures[leg.from.col as usize + 1] = end;
        }
    }
    run
}

/// The cell ahead of white and, if that one is black, the cell behind it.
pub fn looks_at(run: &Run, time: f64) -> Vec<u32> {
    let next = white_at(run, time) + 1;
    let last = next + usize::from(run.grid.cells().get(next) == Some(&BLACK));
    (next..=last).filter(|&cell| cell < run.grid.cols()).map(|cell| cell as u32).collect()
}

/// The last cell that white has reached. Every move takes one tick.
pub fn white_at(run: &Run, time: f64) -> usize {
    let legs = run.timeline.steps();
    legs[..legs.len().min(time as usize)].last().map_or(0, |leg| leg.to.col as usize)
}
