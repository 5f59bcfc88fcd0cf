//! Teaching ships.

pub mod parting;
pub mod play;
mod rule;
pub mod sentences;
pub mod trace;
pub mod trial;
mod tries;
