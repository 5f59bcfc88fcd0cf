//! What a program does on a board.

use std::fmt;

/// The result of a program that loops.
pub const NEVER_ENDS: &str = "never ends";
/// The result of a program that moves white past the last cell.
pub const OFF_THE_BOARD: &str = "off the board";

/// What a program does on a board. It displays as the value, or as a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It returns a score of ships.
    Number(u64),
    /// It returns a row of marbles.
    Row(String),
    /// It loops.
    NeverEnds,
    /// It moves white past the last cell.
    OffTheBoard,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Row(row) => formatter.write_str(row),
            Self::NeverEnds => formatter.write_str(NEVER_ENDS),
            Self::OffTheBoard => formatter.write_str(OFF_THE_BOARD),
        }
    }
}
