//! Pixel work for the page: a mosaic of tiles and, with the feature `page`, a GIF encoder.

#[cfg(feature = "page")]
pub mod animation;
#[cfg(feature = "page")]
mod lzw;
pub mod mosaic;
