//! Exercises for paper.

use crate::bindings::JsResult;
use crate::bindings::viewer::values::{JsGrid, object};
use crate::teaching::worksheet::{self, Exercise};
use wasm_bindgen::prelude::*;

/// One exercise of a worksheet, and the most steps that any exercise of its game has.
#[wasm_bindgen(unchecked_return_type = "{ board: Grid, start: number, mostSteps: number }")]
pub fn exercise(game: &str, seed: u32, variant: u16, number: u16) -> JsResult<JsValue> {
    let game = game.parse()?;
    let Exercise { grid, start } = worksheet::exercise(game, seed, variant, number)?;
    Ok(object(&[
        ("board", JsGrid::from(grid).into()),
        ("start", start.into()),
        ("mostSteps", (*worksheet::steps_of(game).end()).into()),
    ]))
}
