//! Rows of marbles that are worth watching.

use super::{BLACK, EMPTY};
use crate::generate::{Recipe, Shape};

pub const SHAPES: &[Shape] = &[Shape { name: "hurdles", is_one_row: true, symbol_at: hurdles }];

/// `WB-B-B-`: every move is a jump.
fn hurdles(_recipe: Recipe, _row: usize, col: usize, _roll: u32) -> u8 {
    if col.is_multiple_of(2) { EMPTY } else { BLACK }
}
