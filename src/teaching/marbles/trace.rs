//! The pseudocode of marbles, and where a run stands in it.

use super::play::white_at;
use crate::marbles::BLACK;
use crate::teaching::{Run, Trace};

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
        remaining: (cells.saturating_sub(white + 1), cells - 1),
    }
}
