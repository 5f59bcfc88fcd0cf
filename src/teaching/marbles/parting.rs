//! Says when and why a wrong game of marbles leaves the right one.

use super::sentences::{ending, sentence};
use crate::marbles::BLACK;
use crate::mistakes::Mistake::{Captures, MovesOnce, NeverJumps};
use crate::teaching::{Leg, LegKind, Parting, Run};

pub fn parting(right: &Run, wrong: &Run) -> Option<Parting> {
    let (ours, theirs) = (right.timeline.steps(), wrong.timeline.steps());
    (0..ours.len().max(theirs.len())).find_map(|step| {
        let reason = match (ours.get(step), theirs.get(step)) {
            (Some(_), Some(leg)) => traces_left(leg, wrong)?,
            (Some(leg), None) => format!("{} {}", sentence(right, step), stops_early(leg, wrong, step)),
            (None, leg) => format!("{} {}", ending(right), goes_on(leg?, wrong)),
        };
        Some(Parting { time: step as u32 + 1, reason })
    })
}

/// What a move that is right in itself does wrongly to the row.
fn traces_left(Leg { from, kind, leaves, .. }: &Leg, wrong: &Run) -> Option<String> {
    if leaves.is_some() {
        return Some(format!(
            "Cell {} should be empty once white has left it. Here a white marble stays.",
            from.col
        ));
    }
    let captures = *kind == LegKind::Jump && wrong.rule.has(Captures);
    captures.then(|| format!("The marble in cell {} should stay. Here the jump removes it.", from.col + 1))
}

fn stops_early(missed: &Leg, wrong: &Run, step: usize) -> &'static str {
    if step == 1 && wrong.rule.has(MovesOnce) {
        "Here it stops after one move."
    } else if missed.kind == LegKind::Jump && wrong.rule.has(NeverJumps) {
        "Here it stops at the black marble."
    } else {
        "Here it stays out of the last cell."
    }
}

fn goes_on(leg: &Leg, wrong: &Run) -> &'static str {
    match wrong.grid.cell(leg.to).map(|cell| wrong.grid.cells()[cell]) {
        None => "Here it jumps all the same, and leaves the board.",
        Some(BLACK) => "Here it jumps the first and lands on the second.",
        Some(_) => "Here it jumps them all.",
    }
}
