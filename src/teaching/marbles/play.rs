//! Plays marbles under a rule, for its result or as a run.

use crate::marbles::{BLACK, Kind, Move, Moves, Switches, WHITE};
use crate::mistakes::Mistake::*;
use crate::mistakes::{Finding, Outcome, Rule};
use crate::teaching::{Leg, LegKind, Run};
use crate::{Grid, Position};

fn moves(grid: &Grid, rule: Rule) -> Moves {
    let switches = Switches {
        captures: rule.has(Captures),
        jumps_a_run: rule.has(JumpsARun),
        jumps_off_the_end: rule.has(JumpsOffTheEnd),
        moves_once: rule.has(MovesOnce),
        never_jumps: rule.has(NeverJumps),
        white_left_behind: rule.has(WhiteLeftBehind),
        stops_one_short: rule.has(StopsOneShort),
        lands_on_black: rule.has(LandsOnBlack),
    };
    Moves::new(grid, switches)
}

pub fn finding(grid: &Grid, rule: Rule) -> Finding {
    let outcome = moves(grid, rule).final_row().map_or(Outcome::OffTheBoard, Outcome::Row);
    Finding { rule, outcome, start: 0, clock: 0, right_start: 0 }
}

pub fn run(grid: Grid, rule: Rule) -> Run {
    let mut departures = vec![Run::NEVER; grid.cells().len()];
    departures[0] = 0;
    let mut legs = Vec::new();
    let leaves = rule.has(WhiteLeftBehind).then_some(WHITE);
    for (end, Move { from, to, kind }) in (1..).zip(moves(&grid, rule)) {
        // A black marble is lost if it is captured, or landed on.
        let first_lost = if rule.has(Captures) { from + 1 } else { to };
        for cell in (first_lost..=to).filter(|&cell| grid.cells().get(cell) == Some(&BLACK)) {
            departures[cell] = end;
        }
        let [from, to] = [from, to].map(|cell| Position { row: 0, col: cell as i32 });
        let kind = if kind == Kind::Jump { LegKind::Jump } else { LegKind::Step };
        legs.push(Leg { from, to, ticks: 1, kind, piece: WHITE, hit: None, leaves });
    }
    Run::of_legs(grid, 0, rule, legs, departures)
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
    legs[..legs.len().min(time as usize)].last().map_or(0, |leg| leg.to.col.max(0) as usize)
}
