//! Comparing and exporting played games.

use crate::bindings::viewer::playback::Playback;
use crate::bindings::viewer::values::object;
use crate::teaching::Parting;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playback {
    /// When this game first differs from a `wrong` one, and how.
    #[wasm_bindgen(unchecked_return_type = "{ time: number, reason: string } | undefined")]
    pub fn parting(&self, wrong: &Self) -> JsValue {
        let Some(Parting { time, reason }) = self.run.parting(&wrong.run) else { return JsValue::UNDEFINED };
        object(&[("time", time.into()), ("reason", reason.into())])
    }

    /// The steps as CSV, with a header.
    pub fn csv(&self) -> String {
        self.run.csv()
    }
}
