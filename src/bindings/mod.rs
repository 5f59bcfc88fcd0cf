//! Everything that JavaScript can call. No other module knows a browser type.
//!
//! [`package`] is the npm package's API. The other modules serve the page, and change with it.

pub mod analysis;
pub mod boards;
pub mod package;
pub mod pictures;
pub mod playback;

use crate::mistakes::Mistake;
use crate::{Game, Grid, limits};
use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsError>;

#[wasm_bindgen(typescript_custom_section)]
const BOARD: &str = r#"
/** A board as plain data, so that the page can keep it without ever freeing it. */
export interface Board { game: string; rows: number; cols: number; cells: Uint8Array }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Board")]
    pub type Board;
    #[wasm_bindgen(method, getter)]
    fn game(this: &Board) -> String;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &Board) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &Board) -> Vec<u8>;
}

/// A panic is a bug. Without the hook, the console would say only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

impl Board {
    fn grid(&self) -> crate::Result<Grid> {
        Grid::new(self.game().parse()?, self.cols(), self.cells())
    }
}

impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        object(&[
            ("game", grid.game().name().into()),
            ("rows", grid.rows().into()),
            ("cols", grid.cols().into()),
            ("cells", Uint8Array::from(grid.cells()).into()),
        ])
        .unchecked_into()
    }
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

fn array(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

/// Copies a text into wasm memory, but not one that is past the limit.
fn bounded_text(text: &JsString) -> crate::Result<String> {
    limits::check_text_length(text.length() as usize)?;
    Ok(text.into())
}

fn mistake_named(game: Game, name: &str) -> Option<Mistake> {
    Mistake::of(game).iter().copied().find(|mistake| mistake.name() == name)
}
