//! Each game's solution as pseudocode, and where a run stands in it.

use super::{Run, marbles, ships};
use crate::Game;

/// Where the game's pseudocode stands at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// An index into the lines of [`pseudocode`].
    pub line: usize,
    /// The name and the value of each variable.
    pub variables: Vec<(&'static str, String)>,
    /// A count that every step lowers, which is why the game ends: what is left, and of how many.
    pub remaining: (usize, usize),
}

/// The solution in a few lines, which [`Trace::line`] points into.
pub fn pseudocode(game: Game) -> &'static str {
    match game {
        Game::Ships => ships::trace::PSEUDOCODE,
        Game::Marbles => marbles::trace::PSEUDOCODE,
    }
}

impl Run {
    /// Where the pseudocode stands at `time`.
    pub fn trace(&self, time: f64) -> Trace {
        match self.grid.game() {
            Game::Ships => ships::trace::trace(self, time),
            Game::Marbles => marbles::trace::trace(self, time),
        }
    }
}
