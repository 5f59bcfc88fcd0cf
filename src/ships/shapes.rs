//! Ship boards that show something.

use crate::generate::{Recipe, Shape};

pub const SHAPES: &[Shape] = &[
    Shape { name: "facing row", is_one_row: true, symbol_at: facing_row },
    Shape { name: "snake", is_one_row: false, symbol_at: snake },
    Shape { name: "inward", is_one_row: false, symbol_at: inward },
];

/// `>>><<<`: every flight is longer than the one before.
fn facing_row(recipe: Recipe, _row: usize, col: usize, _roll: u32) -> u8 {
    if col < recipe.cols / 2 { b'>' } else { b'<' }
}

/// One chain through every cell.
fn snake(recipe: Recipe, row: usize, col: usize, _roll: u32) -> u8 {
    let (along, turn) = if row.is_multiple_of(2) { (b'>', recipe.cols - 1) } else { (b'<', 0) };
    if col == turn { b'v' } else { along }
}

/// Every ship points at one of the two centre lines, so chains use up most of the board.
fn inward(recipe: Recipe, row: usize, col: usize, roll: u32) -> u8 {
    match roll % 2 {
        0 => facing_row(recipe, row, col, roll),
        _ if row < recipe.rows / 2 => b'v',
        _ => b'^',
    }
}
