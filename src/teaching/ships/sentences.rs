//! Puts a game of ships into words.

use super::rule::{Try, points};
use crate::Moment;
use crate::mistakes::Mistake::{CountsCrashes, CountsShips};
use crate::ships::Heading;
use crate::teaching::{Leg, LegKind, Run};
use crate::wording::{counted, grouped, seconds};

pub fn sentence(run: &Run, step: usize) -> String {
    let Some(leg) = run.timeline.steps().get(step) else { return ending(run) };
    let ship = match run.grid.cell(leg.from) {
        Some(_) => format!("The ship from {}", leg.from),
        None => "The ship comes back in on the far side and".into(),
    };
    let passes = match run.pieces_passed(leg) {
        0 => String::new(),
        1 => "passes one vacated cell and ".into(),
        2 => "passes two vacated cells and ".into(),
        count => format!("passes {} and ", counted(count, "vacated cell")),
    };
    let arrives = match (leg.kind, run.grid.cell(leg.to)) {
        (LegKind::Crash, _) => format!("hits {}", leg.to),
        (LegKind::Exit, None) => format!("crosses the {} edge", edge(leg)),
        _ => format!("reaches {}", leg.to),
    };
    format!("{ship} {passes}{arrives} after {}.", seconds(leg.ticks))
}

pub fn ending(run: &Run) -> String {
    let (length, legs) = (run.timeline.length(), run.timeline.steps());
    match (run.loop_step, legs.last()) {
        _ if run.path.is_some() => format!("The path ends after {}.", seconds(length)),
        (Some(step), _) => {
            format!("It loops every {} and never ends.", seconds(length - run.timeline.begin(step)))
        }
        (None, None) => "An earlier try used this ship up, so it scores nothing.".into(),
        (None, Some(_)) => {
            format!("The game ends: {} in {}.", counted(crashes(legs) + 1, "flight"), seconds(length))
        }
    }
}

/// What the program's counter holds at `time`. At the end of the game, that is its score.
pub fn tally(run: &Run, time: f64) -> String {
    let Some(Moment { step, elapsed }) = run.seek(time) else { return seconds(run.clock) };
    if run.loop_step.is_some() {
        return seconds(run.clock + time as u64);
    }
    let legs = run.timeline.steps();
    let passed = u64::from(run.timeline.begin(step) + elapsed as u32);
    let crashes_so_far = || crashes(&legs[..step + usize::from(elapsed as u32 == legs[step].ticks)]) as u64;
    let (count, one, many) = if run.rule.has(CountsShips) {
        (crashes_so_far() + u64::from(time > 0.0), "ship", "ships")
    } else if run.rule.has(CountsCrashes) {
        (crashes_so_far(), "crash", "crashes")
    } else {
        (passed.min(points(run.rule, timing(run))), "s", "s")
    };
    let reading = run.clock + count;
    format!("{} {}", grouped(&reading), if reading == 1 { one } else { many })
}

/// The seconds of a game that ends, and of its last flight.
pub fn timing(run: &Run) -> Try {
    let last_crash = run.timeline.steps().iter().rposition(|leg| leg.kind == LegKind::Crash);
    let seconds = run.timeline.length();
    let last_flight = seconds - last_crash.map_or(0, |step| run.timeline.ends()[step]);
    Try { seconds: seconds.into(), last_flight: last_flight.into(), ..Try::default() }
}

fn crashes(legs: &[Leg]) -> usize {
    legs.iter().filter(|leg| leg.kind == LegKind::Crash).count()
}

/// The edge of the board that a leg goes towards.
pub fn edge(leg: &Leg) -> &'static str {
    ["left", "right", "top", "bottom"][heading(leg) as usize]
}

/// The way that a leg goes.
pub fn heading(leg: &Leg) -> Heading {
    match leg.pace() {
        (..0, _) => Heading::Up,
        (1.., _) => Heading::Down,
        (0, ..0) => Heading::Left,
        (0, 0..) => Heading::Right,
    }
}
