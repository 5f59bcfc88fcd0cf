//! Pixel work that is too slow in a canvas's own calls.

use crate::pictures::mosaic::Atlas;
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

thread_local! {
    /// Kept between frames, because allocating megabytes sixty times a second shows.
    static PICTURE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Fills a canvas with the tiles that `looks` names, `cols` to a row. `atlas` stacks the tiles.
#[wasm_bindgen(js_name = drawMosaic)]
pub fn draw_mosaic(
    context: &CanvasRenderingContext2d,
    looks: &[u8],
    cols: usize,
    atlas: &[u8],
    tile_width: usize,
    tile_height: usize,
) -> Result<(), JsValue> {
    PICTURE.with_borrow_mut(|picture| {
        Atlas { pixels: atlas, tile_width, tile_height }.compose(looks, cols, picture);
        // The image is a view of wasm memory, so it must be used before anything can grow that.
        let image = ImageData::new_with_u8_clamped_array(Clamped(picture), (cols * tile_width) as u32)?;
        context.put_image_data(&image, 0.0, 0.0)
    })
}
