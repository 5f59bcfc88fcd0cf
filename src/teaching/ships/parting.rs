//! Says why a wrong game of ships leaves the right one.

use super::results::Leftovers;
use super::sentences::ending;
use crate::mistakes::Mistake;
use crate::teaching::Run;

pub fn reason(right: &Run, wrong: &Run, step: usize) -> String {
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
