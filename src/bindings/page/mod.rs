//! What only the full page needs.

pub mod boards;
pub mod challenge;
pub mod gif;
pub mod judge;
pub mod mistakes;
pub mod playback;
pub mod program;
pub mod worksheet;
