//! What a class needs beyond the answer: played games with their words, wrong rules, and questions.
//!
//! The modules here serve both games, and turn to `ships/` or `marbles/` with a plain `match`.
//! A trait object would keep every method in every WebAssembly module, called or not.
//!
//! Only [`mistakes`] is a stable API. The rest serves the page, and may change with it.

pub mod challenge;
pub mod cost;
pub mod judge;
mod marbles;
pub mod mistakes;
mod neighbour_links;
pub mod path;
pub mod program;
pub mod questions;
mod run;
mod ships;
pub mod worksheet;

pub use neighbour_links::NeighbourLink;
pub use run::{Leg, LegKind, Parting, Run};
