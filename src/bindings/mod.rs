//! Everything that JavaScript can call. No other module knows a browser type.
//!
//! Each feature adds a module: `package` the npm package, `viewer` what a live board needs,
//! `page` the rest of the page, and `command` what `check` needs. Only the package is a stable API.

#[cfg(feature = "command")]
pub mod command;
#[cfg(feature = "package")]
pub mod package;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "viewer")]
pub mod viewer;

use crate::limits;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsError>;

/// Much smaller than the standard allocator. A build without these bindings keeps its own.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic is a bug. Without the hook, the console would say only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Copies a text into wasm memory, but not one that is past the limit.
fn bounded_text(text: &JsString) -> crate::Result<String> {
    limits::check_text_length(text.length() as usize)?;
    Ok(copied(text))
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// `String::from` copies letter by letter, which is a sixth of the time that a large sparse board takes to solve.
fn copied(text: &JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(text)).unwrap_or_default()
}
