//! Plain data that crosses to JavaScript, which can keep it without ever freeing it.

use crate::Grid;
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const GRID: &str = r#"
export interface Grid { game: string; rows: number; cols: number; cells: Uint8Array }
"#;

#[wasm_bindgen]
extern "C" {
    /// A [`Grid`] as a JavaScript object.
    #[wasm_bindgen(typescript_type = "Grid")]
    #[derive(Clone)]
    pub type JsGrid;
    #[wasm_bindgen(method, getter)]
    fn game(this: &JsGrid) -> String;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsGrid) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &JsGrid) -> Vec<u8>;
}

impl JsGrid {
    /// Copies the cells into wasm memory, and checks them.
    pub(crate) fn read(&self) -> crate::Result<Grid> {
        Grid::new(self.game().parse()?, self.cols(), self.cells())
    }
}

impl From<Grid> for JsGrid {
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

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

pub(crate) fn array(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}
