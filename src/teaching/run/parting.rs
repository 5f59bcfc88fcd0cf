//! Where a wrong run leaves the right one.

use super::Run;
use crate::Game;
use crate::teaching::{marbles, path, ships};

/// The first difference between two runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// When it can first be seen.
    pub time: u32,
    /// What it is, in a sentence or two.
    pub reason: String,
}

impl Run {
    /// When and how a `wrong` run on the same board first differs from this one, which follows the right rule.
    pub fn parting(&self, wrong: &Self) -> Option<Parting> {
        if let Some(path) = &wrong.path {
            return path::parting(self, path);
        }
        match self.grid.game() {
            Game::Ships => ships::parting::parting(self, wrong),
            Game::Marbles => marbles::parting::parting(self, wrong),
        }
    }
}
