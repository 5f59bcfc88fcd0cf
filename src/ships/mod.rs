//! Ships (TopCoder "EllysGame").
//!
//! A launched ship flies one cell a second. It is destroyed on reaching another ship, which
//! launches in turn. The game ends when a ship has crossed the edge.

mod board;
mod flights;
mod heading;
mod neighbours;
mod shapes;
mod sky;
mod solution;
mod solver;
mod spec;
mod switches;

pub use board::Board;
pub use flights::{Flight, Flights, Outcome};
pub use heading::Heading;
pub(crate) use shapes::SHAPES;
pub use solution::Solution;
pub use solver::{Score, Share, Solver};
pub(crate) use spec::SPEC;
pub(crate) use switches::Switches;
