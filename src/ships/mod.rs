//! Ships (TopCoder "EllysGame").
//!
//! A launched ship flies one cell a second. It is destroyed on reaching another ship, which
//! launches in turn. The game ends when a ship has crossed the edge.

mod board;
mod explain;
mod flights;
mod heading;
mod links;
mod puzzle;
mod shapes;
mod solution;
mod solver;
mod wrong;

pub use board::Board;
pub use flights::{Flight, Flights, Outcome};
pub use heading::Heading;
pub(crate) use puzzle::Ships;
pub use solution::Solution;
pub use solver::{Score, Share, Solver};
