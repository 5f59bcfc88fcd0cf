//! Marbles (TopCoder "MojtabaMahdiDooz").
//!
//! The white marble steps right onto an empty cell, or jumps one black marble onto the empty
//! cell behind it, until it cannot move.

mod board;
mod explain;
mod moves;
mod puzzle;

pub use board::Board;
pub use moves::{Ending, Kind, Move, Moves};
pub(crate) use puzzle::Marbles;

const EMPTY: u8 = b'-';
const WHITE: u8 = b'W';
const BLACK: u8 = b'B';
