//! Step-by-step simulations of two TopCoder puzzles: [`ships`] ("EllysGame") and
//! [`marbles`] ("MojtabaMahdiDooz").
//!
//! ```
//! use ships_and_marbles::{marbles, ships};
//!
//! let board: ships::Board = ">>>><<<<".parse()?;
//! assert_eq!(board.solve().longest(), 36);
//! assert_eq!(board.flights(0, 3)?.count(), 8);
//!
//! let row: marbles::Board = "WB--".parse()?;
//! assert_eq!(row.play(), "-B-W");
//! # Ok::<(), ships_and_marbles::Error>(())
//! ```

pub mod animation;
#[cfg(target_arch = "wasm32")]
pub mod bindings;
mod edit;
mod error;
mod game;
pub mod generate;
mod grid;
pub mod limits;
pub mod link;
pub mod marbles;
pub mod mistakes;
pub mod mosaic;
pub mod predict;
mod run;
pub mod ships;
mod shrink;
pub mod text;
mod timeline;
mod wording;

pub use error::{Error, ErrorKind, Place, Result};
pub use game::Game;
pub use grid::{Grid, Position};
pub use run::{Leg, Run, Trace};
pub use timeline::{Moment, Step, Timeline};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ExamplesInTheManual;
