//! Encoding frames as a GIF.

use crate::bindings::JsResult;
use crate::pictures::animation::Animation;
use wasm_bindgen::prelude::*;

/// A looping GIF that is being written.
#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    /// `sample` holds RGBA pixels in all the colours that the frames will need.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, sample: &[u8]) -> JsResult<Self> {
        Ok(Self(Animation::new(width, height, sample)?))
    }

    /// Adds a frame of RGBA pixels, which lasts `delay` hundredths of a second.
    pub fn add(&mut self, pixels: Vec<u8>, delay: u16) -> JsResult<()> {
        Ok(self.0.add(pixels, delay)?)
    }

    /// The bytes of the file.
    pub fn finish(self) -> JsResult<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
