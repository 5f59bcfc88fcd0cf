//! What a live board needs. Nothing here may reach the judge, the GIF encoder, links, generators,
//! shrinking or questions, or the element would carry them.

pub mod boards;
pub mod job;
pub mod mosaic;
pub mod playback;
pub mod solution;
pub mod values;
