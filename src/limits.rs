//! The largest input that is accepted. Sizes are checked before memory is spent on them.

use crate::Result;
use crate::error::refuse;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 5_000;
/// The most cells. With [`MAX_SIDE`], it keeps every duration within a `u32`.
pub const MAX_CELLS: usize = 250_000;
/// The longest text, in bytes.
pub const MAX_TEXT: usize = 4 * 1024 * 1024;

/// Refuses a board size that is empty or past the limits.
pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        refuse!(NoCells);
    }
    if rows > MAX_SIDE {
        refuse!(TooManyRows, rows);
    }
    if cols > MAX_SIDE {
        refuse!(TooManyColumns, cols);
    }
    if rows * cols > MAX_CELLS {
        refuse!(TooManyCells, rows, cols);
    }
    Ok(())
}

/// Refuses a text that is longer than [`MAX_TEXT`].
pub fn check_text_length(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT {
        refuse!(TextTooLong);
    }
    Ok(())
}
