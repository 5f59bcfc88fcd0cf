//! Where a game of marbles stands in its program.

use super::play::white_at;
use crate::marbles::{BLACK, EMPTY};
use crate::teaching::program::{Trace, UNSET, described};
use crate::teaching::{LegKind, Run};

/// A move first shows the condition that allows it, and from this part on the line that makes it.
const DECIDING_UNTIL: f64 = 0.5;

pub fn trace(run: &Run, time: f64) -> Trace {
    let (white, cells) = (white_at(run, time), run.grid.cols());
    // Between two moves the variables look ahead, so the lit line belongs to the move that is to come.
    let coming = run.timeline.steps().get(time as usize).map(|leg| leg.kind);
    let stop = match (coming, time.fract() < DECIDING_UNTIL) {
        (None, _) => "end",
        _ if time <= 0.0 => "begin",
        (Some(LegKind::Step), true) => "can-step",
        (Some(LegKind::Step), false) => "step",
        (_, true) => "can-jump",
        (_, false) => "jump",
    };
    let content = |ahead: usize| match run.grid.cells().get(white.saturating_add(ahead)) {
        _ if stop == "begin" => UNSET.into(),
        Some(&BLACK) => described("black", BLACK),
        Some(_) => described("empty", EMPTY),
        None => "no cell".into(),
    };
    Trace {
        stop,
        variables: vec![("white", white.to_string()), ("next", content(1)), ("beyond", content(2))],
        remaining: ((cells - 1).saturating_sub(white), cells - 1),
    }
}
