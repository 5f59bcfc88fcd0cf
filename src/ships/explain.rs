//! Puts a game of ships into words and pseudocode.

use super::Heading;
use super::wrong::Leftovers;
use crate::mistakes::Mistake;
use crate::wording::counted;
use crate::{Leg, Moment, Position, Run, Trace};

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
            format!("crosses the {} edge", ["left", "right", "top", "bottom"][heading(run, leg) as usize])
        }
    };
    format!("The ship from {} {passes}{arrives} after {} s.", leg.from, leg.ticks)
}

fn ending(run: &Run) -> String {
    let (length, ships) = (run.timeline.length(), run.timeline.steps().len());
    match run.loop_step {
        Some(step) => format!("It loops every {} s and never ends.", length - run.timeline.begin(step)),
        None if ships == 0 => "An earlier try used this ship up, so it scores nothing.".into(),
        None => format!("The game ends: {} in {length} s.", counted(ships, "flight")),
    }
}

pub fn trace(run: &Run, time: f64) -> Trace {
    let Some(Moment { step, elapsed }) = run.seek(time) else {
        return Trace { line: 0, variables: Vec::new(), tally: "0 s".into(), remaining: (0, run.pieces) };
    };
    let leg = &run.timeline.steps()[step];
    let (heading, flown) = (heading(run, leg), elapsed as u32);
    let has_arrived = flown == leg.ticks;
    let line = match run.grid.cell(leg.to) {
        _ if time <= 0.0 => Line::Begin,
        None if has_arrived => Line::Return,
        _ if has_arrived => Line::Arrive,
        _ if elapsed < LAUNCH_TIME => Line::Launch,
        _ => Line::Fly,
    };
    let (rows, cols) = heading.delta();
    let at = Position { row: leg.from.row + rows * flown as i32, col: leg.from.col + cols * flown as i32 };
    let seconds = if run.loop_step.is_some() { time as u32 } else { run.timeline.begin(step) + flown };
    let tally = match run.mistake {
        Some(Mistake::CountsShips) => counted(step + usize::from(time > 0.0), "ship"),
        _ => format!("{} s", seconds - flown.saturating_sub(leg.points)),
    };
    let heading = if time > 0.0 { heading.name() } else { "–" };
    Trace {
        line: line as usize,
        variables: vec![
            ("pos", at.to_string()),
            ("heading", heading.into()),
            ("seconds", seconds.to_string()),
        ],
        tally,
        remaining: (run.pieces - step - usize::from(has_arrived), run.pieces),
    }
}

pub fn parting(right: &Run, wrong: &Run, step: usize) -> String {
    let (start, length) = (right.grid.position(right.start), right.timeline.length());
    let (Some(ours), Some(theirs)) = (right.timeline.steps().get(step), wrong.timeline.steps().get(step))
    else {
        return format!(
            "An earlier try used up the ship at {start}, so it scores 0 s in place of {length} s. {}",
            best_try(right)
        );
    };
    match wrong.mistake {
        Some(Mistake::ShipsStay) => format!(
            "The ship at {} has left, so the ship from {} should pass that cell. Here it hits it. {}",
            theirs.to,
            ours.from,
            ending(wrong)
        ),
        Some(Mistake::BoardNotRestored) => format!(
            "The ship from {} should hit {}, but an earlier try used that ship up. \
             So {start} scores {} s, where it should score {length} s. {}",
            ours.from,
            ours.to,
            wrong.timeline.length(),
            best_try(right)
        ),
        Some(Mistake::CountsShips) => format!(
            "The flight from {} lasts {} s, but it is counted as 1. From here on the numbers differ.",
            ours.from, ours.ticks
        ),
        _ => format!(
            "The second that crosses the edge counts: the game lasts {length} s, not {} s.",
            length - 1
        ),
    }
}

/// Where the result of a program that never restores its board comes from.
fn best_try(run: &Run) -> String {
    let tries = Leftovers::before(&run.grid, usize::MAX);
    let longest = tries.longest();
    let start = tries.durations.iter().position(|&seconds| seconds == longest).unwrap_or(0);
    format!("Its best try is {longest} s, from {}.", run.grid.position(start))
}

fn heading(run: &Run, leg: &Leg) -> Heading {
    run.grid.cell(leg.from).and_then(|cell| Heading::of(run.grid.cells()[cell])).unwrap_or(Heading::Left)
}
