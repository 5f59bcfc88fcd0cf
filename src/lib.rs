//! Step-by-step simulations of two TopCoder puzzles.

mod error;
mod grid;
pub mod limits;
pub mod ships;

pub use error::{Error, Result};
pub use grid::{Game, Grid, Position};
