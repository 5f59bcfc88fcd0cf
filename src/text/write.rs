//! Writes a board as text that [`read`](super::read) takes back.

use crate::Grid;

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One row on each line.
    Rows,
    /// As in the statements: `{"><", "^v"}` or `"WB-"`.
    TopCoder,
    /// An array of rows, or one string in a one-row game.
    Json,
}

/// The board as text in a [`Form`].
pub fn write(grid: &Grid, form: Form) -> String {
    let (open, between, close) = match form {
        Form::Rows => ("", "\n", ""),
        _ if grid.game().is_one_row() => ("\"", "", "\""),
        Form::TopCoder => ("{\"", "\",\n \"", "\"}"),
        Form::Json => ("[\n  \"", "\",\n  \"", "\"\n]"),
    };
    // `join` is compiled once for each length of separator, which makes the element larger.
    let mut text = String::from(open);
    for (index, row) in grid.cells().chunks(grid.cols()).enumerate() {
        text.push_str(if index > 0 { between } else { "" });
        text.push_str(str::from_utf8(row).unwrap_or_default());
    }
    text + close
}
