//! Teaching ships.

pub mod parting;
pub mod play;
pub mod results;
pub mod sentences;
pub mod trace;
