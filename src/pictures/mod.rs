//! Pixel work for the page: a mosaic of tiles and, with the feature `page`, a GIF encoder.

#[cfg(feature = "page")]
pub mod animation;
pub mod mosaic;
