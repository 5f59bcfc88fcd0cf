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
//!
//! The default build has no browser code. Four features add it, one for each WebAssembly module:
//! `package` for the npm package, `viewer` for a live board, `page` for the whole page,
//! and `command` for the command line.

#![warn(missing_docs)]

#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
pub mod bindings;
mod edit;
mod error;
mod game;
pub mod generate;
mod grid;
pub mod limits;
pub mod link;
pub mod marbles;
#[cfg(feature = "viewer")]
pub mod pictures;
pub mod ships;
pub mod teaching;
pub mod text;
mod timeline;
mod wording;

pub use error::{Error, ErrorKind, Place, Result};
pub use game::Game;
pub use grid::{Grid, Position};
pub use teaching::mistakes;
pub use timeline::{Moment, Step, Timeline};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ExamplesInTheManual;
