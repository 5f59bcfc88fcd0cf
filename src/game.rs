//! The list of games, and the one interface through which the rest of the crate knows them.

use crate::error::refuse;
use crate::generate::Shape;
use crate::mistakes::Mistake;
use crate::ships::Solution;
use crate::text::Alphabet;
use crate::{Grid, Result, Run, Trace, marbles, ships};
use std::str::FromStr;

/// Which puzzle a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Ships,
    Marbles,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Ships, Self::Marbles];

    /// `ships` or `marbles`, as in links.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// The statement's symbols, the empty cell first. Links depend on their order.
    pub fn symbols(self) -> &'static [u8] {
        self.facts().symbols
    }

    /// The symbol of an empty cell.
    pub fn empty(self) -> u8 {
        self.symbols()[0]
    }

    /// The pieces that may be put anywhere.
    pub fn pieces(self) -> &'static [u8] {
        &self.symbols()[1 + usize::from(self.facts().first_piece.is_some())..]
    }

    /// Whether every board is a single row.
    pub fn is_one_row(self) -> bool {
        self.facts().is_one_row
    }

    /// The solution in a few lines, which [`Trace::line`] points into.
    pub fn pseudocode(self) -> &'static str {
        self.facts().pseudocode
    }

    pub(crate) fn facts(self) -> &'static Facts {
        self.puzzle().facts()
    }

    pub(crate) fn puzzle(self) -> &'static dyn Puzzle {
        match self {
            Self::Ships => &ships::Ships,
            Self::Marbles => &marbles::Marbles,
        }
    }
}

impl FromStr for Game {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name)) {
            Some(game) => Ok(game),
            None => refuse!(UnknownGame),
        }
    }
}

/// What is fixed about a game.
pub(crate) struct Facts {
    pub name: &'static str,
    pub symbols: &'static [u8],
    /// The piece that stands in the first cell of every board, and nowhere else.
    pub first_piece: Option<u8>,
    pub is_one_row: bool,
    pub alphabets: &'static [Alphabet],
    pub shapes: &'static [Shape],
    pub mistakes: &'static [Mistake],
    pub pseudocode: &'static str,
    /// The rows, columns and density of a board that a class can work out in its head.
    pub question_size: (usize, usize, u32),
}

/// A game's behaviour. `None` for a mistake means the right rule.
pub(crate) trait Puzzle {
    fn facts(&self) -> &'static Facts;

    /// The whole game from the piece in `start`.
    fn run(&self, grid: Grid, start: usize, mistake: Option<Mistake>) -> Run;
    /// One sentence on a step. The step after the last is the ending.
    fn sentence(&self, run: &Run, step: usize) -> String;
    fn trace(&self, run: &Run, time: f64) -> Trace;
    /// The cells that decide the next step, where that is not plain to see.
    fn looks_at(&self, _run: &Run, _time: f64) -> Vec<u32> {
        Vec::new()
    }

    /// What a program with this rule returns.
    fn result(&self, grid: &Grid, solution: &Solution, mistake: Option<Mistake>) -> String;
    /// The start from which a mistake shows best.
    fn witness(&self, _grid: &Grid, _solution: &Solution, _mistake: Mistake) -> usize {
        0
    }
    /// Why two runs part at `step`.
    fn parting(&self, right: &Run, wrong: &Run, step: usize) -> String;
    /// Whether a mistake changes the result on this board.
    fn shows(&self, grid: &Grid, mistake: Mistake) -> bool;
}
