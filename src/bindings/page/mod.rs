//! What only the full page needs.

pub mod boards;
pub mod gif;
pub mod judge;
pub mod mistakes;
pub mod playback;
