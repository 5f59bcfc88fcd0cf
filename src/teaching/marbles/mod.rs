//! Teaching marbles.

pub mod parting;
pub mod play;
pub mod sentences;
pub mod trace;
