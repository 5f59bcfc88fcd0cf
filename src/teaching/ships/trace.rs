//! The pseudocode of ships, and where a run stands in it.

use super::sentences::heading;
use crate::Moment;
use crate::teaching::{Run, Trace};

pub const PSEUDOCODE: &str = "\
pos = start; seconds = 0
while pos is on the board:
  heading = board[pos]; clear it
  do: advance pos; seconds += 1
  until pos is a ship or outside
return seconds";

/// The lines of [`PSEUDOCODE`] that a moment can stand on.
enum Line {
    Begin = 0,
    Launch = 2,
    Fly = 3,
    Arrive = 4,
    Return = 5,
}

/// The part of a flight's first second that is shown as its launch.
const LAUNCH_TIME: f64 = 0.4;

pub fn trace(run: &Run, time: f64) -> Trace {
    let Some(Moment { step, elapsed }) = run.seek(time) else {
        return Trace { line: 0, variables: Vec::new(), remaining: (0, run.pieces) };
    };
    let leg = &run.timeline.steps()[step];
    let (heading, flown) = (heading(leg), elapsed as u32);
    let has_arrived = flown == leg.ticks;
    let line = match run.grid.cell(leg.to) {
        _ if time <= 0.0 => Line::Begin,
        None if has_arrived => Line::Return,
        _ if has_arrived => Line::Arrive,
        _ if elapsed < LAUNCH_TIME => Line::Launch,
        _ => Line::Fly,
    };
    let seconds = if run.loop_step.is_some() { time as u32 } else { run.timeline.begin(step) + flown };
    let heading = if time > 0.0 { heading.name() } else { "–" };
    Trace {
        line: line as usize,
        variables: vec![
            ("pos", leg.after(flown).to_string()),
            ("heading", heading.into()),
            ("seconds", seconds.to_string()),
        ],
        remaining: (run.pieces - step - usize::from(has_arrived), run.pieces),
    }
}
