//! What the reader gives.

use crate::Grid;

/// An account is one quiet line, so it names only this many skipped lines or runs of them.
const MAX_NAMED: usize = 8;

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
        let mut parts = Vec::new();
        for run in self.skipped.chunk_by(|line, next| line + 1 >= *next) {
            match *run {
                [first, _, .., last] if last > first + 1 => parts.push(format!("{first} to {last}")),
                [first, .., last] if last > first => parts.extend([first.to_string(), last.to_string()]),
                _ => parts.push(run[0].to_string()),
            }
        }
        let mut left = String::new();
        for (index, part) in parts.iter().enumerate().take(MAX_NAMED + 1) {
            left.extend(match index {
                0 if self.skipped.first() == self.skipped.last() => ["; skipped line ", part],
                0 => ["; skipped lines ", part],
                _ if index + 1 == parts.len() => [" and ", part],
                MAX_NAMED => [" and ", "later ones"],
                _ => [", ", part],
            });
        }
        format!("{}×{} from {taken}{left}", grid.rows(), grid.cols())
    }
}
