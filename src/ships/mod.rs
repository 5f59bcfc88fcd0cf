//! Ships (TopCoder "EllysGame").

mod heading;
mod links;
mod solver;

pub use heading::Heading;
pub use solver::{Score, Share, Solver};
