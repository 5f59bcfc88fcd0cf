//! Where a wrong run leaves the right one.

use super::Run;
use crate::Game;
use crate::teaching::{marbles, ships};

/// The first difference between two runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// When it can first be seen.
    pub time: u32,
    /// What it is, in a sentence or two.
    pub reason: String,
}

impl Run {
    /// When this run first differs from a `wrong` one with the same start, and how.
    pub fn parting(&self, wrong: &Self) -> Option<Parting> {
        let (ours, theirs) = (self.timeline.steps(), wrong.timeline.steps());
        let step = (0..ours.len().max(theirs.len())).find(|&step| ours.get(step) != theirs.get(step))?;
        let time = match (self.timeline.ends().get(step), wrong.timeline.ends().get(step)) {
            (Some(&ours), Some(&theirs)) => ours.min(theirs),
            (None, Some(&theirs)) => theirs,
            (_, None) => wrong.timeline.length(),
        };
        let reason = match self.grid.game() {
            Game::Ships => ships::parting::reason(self, wrong, step),
            Game::Marbles => marbles::parting::reason(self, wrong, step),
        };
        Some(Parting { time, reason })
    }
}
