//! Puts a game of marbles into words and pseudocode.

use super::{BLACK, Ending};
use crate::mistakes::{Mistake, OFF_THE_BOARD};
use crate::{Leg, Run, Trace};

pub const PSEUDOCODE: &str = "\
white = 0
repeat:
  if next is empty: white += 1
  else if beyond is empty: white += 2
  else: return the row";

/// The lines of [`PSEUDOCODE`] that a moment can stand on.
enum Line {
    Begin = 0,
    Step = 2,
    Jump = 3,
    Return = 4,
}

pub fn sentence(run: &Run, step: usize) -> String {
    let Some(Leg { from, to, .. }) = run.timeline.steps().get(step) else { return ending(run) };
    match (from.col, to.col) {
        (from, to) if to == from + 1 => format!("Cell {to} is empty, so white steps onto it."),
        (from, to) => format!("Cell {} is black and cell {to} is empty, so white jumps there.", from + 1),
    }
}

fn ending(run: &Run) -> String {
    let (white, cells) = (white_at(run, f64::INFINITY), run.grid.cols());
    let reason = match Ending::at(white, cells) {
        _ if white >= cells => return "White has left the board.".into(),
        Ending::LastCell => "it is in the last cell",
        Ending::TwoBlacks => "two black marbles are ahead",
        Ending::BlackInLastCell => "the black marble ahead is in the last cell",
    };
    format!("White stops in cell {white}: {reason}.")
}

pub fn trace(run: &Run, time: f64) -> Trace {
    let (white, cells) = (white_at(run, time), run.grid.cols());
    let line = match run.seek(time).map(|moment| run.timeline.steps()[moment.step]) {
        Some(_) if time <= 0.0 => Line::Begin,
        Some(leg) if time < run.timeline.length().into() => match leg.to.col - leg.from.col {
            1 => Line::Step,
            _ => Line::Jump,
        },
        _ => Line::Return,
    };
    let content = |cell: usize| match run.grid.cells().get(cell) {
        Some(&BLACK) => "black".into(),
        Some(_) => "empty".into(),
        None => "no cell".into(),
    };
    Trace {
        line: line as usize,
        variables: vec![
            ("white", white.to_string()),
            ("next", content(white + 1)),
            ("beyond", content(white + 2)),
        ],
        tally: if white < cells { format!("cell {white}") } else { OFF_THE_BOARD.into() },
        remaining: (cells.saturating_sub(white + 1), cells - 1),
    }
}

/// The cell ahead of white and, if that one is black, the cell behind it.
pub fn looks_at(run: &Run, time: f64) -> Vec<u32> {
    let next = white_at(run, time) + 1;
    let last = next + usize::from(run.grid.cells().get(next) == Some(&BLACK));
    (next..=last).filter(|&cell| cell < run.grid.cols()).map(|cell| cell as u32).collect()
}

pub fn parting(right: &Run, wrong: &Run, step: usize) -> String {
    let black = white_at(wrong, step as f64) + 1;
    match wrong.mistake {
        Some(Mistake::Captures) => {
            format!("The marble in cell {black} should stay. Here the jump removes it.")
        }
        Some(Mistake::JumpsARun) => format!("{} Here it jumps them all.", ending(right)),
        _ => format!("{} Here it jumps that marble and leaves the board.", ending(right)),
    }
}

/// The last cell that white has reached. Every move takes one tick.
fn white_at(run: &Run, time: f64) -> usize {
    let legs = run.timeline.steps();
    legs[..legs.len().min(time as usize)].last().map_or(0, |leg| leg.to.col as usize)
}
