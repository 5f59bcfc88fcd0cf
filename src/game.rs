//! The list of games, and what is fixed about each.

use crate::error::refuse;
use crate::text::Alphabet;
use crate::{Result, marbles, ships};
use std::str::FromStr;

/// Which puzzle a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    /// TopCoder's "EllysGame".
    Ships,
    /// TopCoder's "MojtabaMahdiDooz".
    Marbles,
}

impl Game {
    /// Every game.
    pub const ALL: [Self; 2] = [Self::Ships, Self::Marbles];

    /// `ships` or `marbles`, as in links.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The statement's symbols, the empty cell first. Links depend on their order.
    pub fn symbols(self) -> &'static [u8] {
        self.spec().symbols
    }

    /// The symbol of an empty cell.
    pub fn empty(self) -> u8 {
        self.symbols()[0]
    }

    /// The pieces that may be put anywhere.
    pub fn pieces(self) -> &'static [u8] {
        match self.spec().first_piece {
            Some(_) => &self.symbols()[2..],
            None => &self.symbols()[1..],
        }
    }

    /// Whether every board is a single row.
    pub fn is_one_row(self) -> bool {
        self.spec().is_one_row
    }

    /// The cell that every game starts from, or `None` where the player picks the start.
    pub fn fixed_start(self) -> Option<usize> {
        self.spec().first_piece.map(|_| 0)
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::Ships => &ships::SPEC,
            Self::Marbles => &marbles::SPEC,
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
pub(crate) struct Spec {
    pub name: &'static str,
    pub symbols: &'static [u8],
    /// The piece that stands in the first cell of every board, and nowhere else.
    pub first_piece: Option<u8>,
    pub is_one_row: bool,
    pub alphabets: &'static [Alphabet],
}
