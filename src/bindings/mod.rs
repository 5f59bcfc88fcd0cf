//! Everything that JavaScript can call. No other module knows a browser type.
//!
//! Each feature adds a module: `bindings` the npm [`package`], `viewer` what a live board needs,
//! and `page` the rest. Only the package is a stable API.

pub mod package;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "viewer")]
pub mod viewer;

use crate::limits;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsError>;

/// A panic is a bug. Without the hook, the console would say only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Copies a text into wasm memory, but not one that is past the limit.
fn bounded_text(text: &JsString) -> crate::Result<String> {
    limits::check_text_length(text.length() as usize)?;
    Ok(text.into())
}
