//! Marbles (TopCoder "MojtabaMahdiDooz").
//!
//! The white marble steps right onto an empty cell, or jumps one black marble onto the empty
//! cell behind it, until it cannot move.

mod board;
mod moves;
mod shapes;
mod spec;

pub use board::Board;
pub(crate) use moves::Switches;
pub use moves::{Ending, Kind, Move, Moves};
pub(crate) use shapes::SHAPES;
pub(crate) use spec::SPEC;

pub(crate) const EMPTY: u8 = b'-';
pub(crate) const WHITE: u8 = b'W';
pub(crate) const BLACK: u8 = b'B';
