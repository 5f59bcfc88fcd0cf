//! What the reader gives.

use crate::Grid;

/// A board, and the results that its text states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board.
    pub grid: Grid,
    /// The answer that the text states, as in `Returns: 21`.
    pub claim: Option<String>,
    /// What the text says that a program gave, as written: `20` in `Received: 20`, an exception or a timeout.
    pub printed: Option<String>,
}

/// One of the boards in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The board and its stated results.
    pub reading: Reading,
    /// Its first and last line, counted from 1.
    pub lines: (usize, usize),
    /// The titles and notes that were left, up to the next board.
    pub skipped: Vec<usize>,
    /// Its offset in the text.
    pub(super) at: usize,
    /// Spares the comparison of large boards that differ late.
    pub(super) digest: usize,
    pub(super) is_bare: bool,
    /// Whether it could be a part of a taller board, so that an equal one is no mere repeat.
    pub(super) may_be_a_part: bool,
}

impl Entry {
    /// What was taken and what was left, as in `3×3 from lines 2 to 4; skipped line 1`.
    pub fn account(&self) -> String {
        let (grid, (first, last)) = (&self.reading.grid, self.lines);
        let taken = if first == last { format!("line {first}") } else { format!("lines {first} to {last}") };
        let left = match self.skipped[..] {
            [] => String::new(),
            [line] => format!("; skipped line {line}"),
            [one, other] => format!("; skipped lines {one} and {other}"),
            [one, .., other] => format!("; skipped {} lines, from {one} to {other}", self.skipped.len()),
        };
        format!("{}×{} from {taken}{left}", grid.rows(), grid.cols())
    }
}
