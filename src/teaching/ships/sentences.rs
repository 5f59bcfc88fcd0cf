//! Puts a game of ships into words.

use crate::Moment;
use crate::mistakes::Mistake;
use crate::ships::Heading;
use crate::teaching::{Leg, Run};
use crate::wording::counted;

pub fn sentence(run: &Run, step: usize) -> String {
    let Some(leg) = run.timeline.steps().get(step) else { return ending(run) };
    let passes = match run.pieces_passed(leg) {
        0 => String::new(),
        1 => "passes one vacated cell and ".into(),
        2 => "passes two vacated cells and ".into(),
        count => format!("passes {count} vacated cells and "),
    };
    let arrives = match run.grid.cell(leg.to) {
        Some(_) => format!("hits {}", leg.to),
        None => {
            format!("crosses the {} edge", ["left", "right", "top", "bottom"][heading(leg) as usize])
        }
    };
    format!("The ship from {} {passes}{arrives} after {} s.", leg.from, leg.ticks)
}

pub fn ending(run: &Run) -> String {
    let (length, ships) = (run.timeline.length(), run.timeline.steps().len());
    match run.loop_step {
        Some(step) => format!("It loops every {} s and never ends.", length - run.timeline.begin(step)),
        None if ships == 0 => "An earlier try used this ship up, so it scores nothing.".into(),
        None => format!("The game ends: {} in {length} s.", counted(ships, "flight")),
    }
}

pub fn tally(run: &Run, time: f64) -> String {
    let Some(Moment { step, elapsed }) = run.seek(time) else { return "0 s".into() };
    let flown = elapsed as u32;
    let seconds = if run.loop_step.is_some() { time as u32 } else { run.timeline.begin(step) + flown };
    match run.mistake {
        Some(Mistake::CountsShips) => counted(step + usize::from(time > 0.0), "ship"),
        _ => format!("{} s", seconds - flown.saturating_sub(run.timeline.steps()[step].points)),
    }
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
