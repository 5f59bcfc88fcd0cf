//! Listing and making boards, and packing them into links.

use crate::bindings::viewer::boards::reading;
use crate::bindings::viewer::values::{JsGrid, array, object};
use crate::bindings::{JsResult, bounded_text};
use crate::generate::{self, Recipe};
use crate::teaching::questions;
use crate::{limits, link, text};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// Throws if a file of this size is past the limit, so that it need not be read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> JsResult<()> {
    Ok(limits::check_text_length(bytes as usize)?)
}

/// All the different boards in a text, of which there is at least one.
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "Reading[]")]
pub fn read_boards(text: &JsString) -> JsResult<JsValue> {
    Ok(array(&mut text::read_all(&bounded_text(text)?)?.into_iter().map(reading)))
}

/// The fragment of a link to a board and a view of `key=value&…` pairs.
#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(grid: &JsGrid, view: &str) -> JsResult<String> {
    Ok(link::pack(&grid.read()?, view))
}

/// What a fragment from `packLink` holds.
#[wasm_bindgen(js_name = unpackLink, unchecked_return_type = "{ board: Grid, view: string, options: string }")]
pub fn unpack_link(fragment: &JsString) -> JsResult<JsValue> {
    let fragment = bounded_text(fragment)?;
    let link::Link { grid, view, options } = link::unpack(&fragment)?;
    Ok(object(&[("board", JsGrid::from(grid).into()), ("view", view.into()), ("options", options.into())]))
}

/// The board cut, or grown with empty cells, at the bottom and the right.
#[wasm_bindgen]
pub fn resized(grid: &JsGrid, rows: f64, cols: f64) -> JsResult<JsGrid> {
    Ok(grid.read()?.resized(rows as usize, cols as usize)?.into())
}

/// The names that `generated` takes for a game.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn shapes(game: &str) -> JsResult<JsValue> {
    Ok(array(&mut generate::shapes(game.parse()?).map(JsValue::from)))
}

/// A board of one of the game's `shapes`.
#[wasm_bindgen]
pub fn generated(game: &str, shape: &str, rows: f64, cols: f64, density: u32, seed: u32) -> JsResult<JsGrid> {
    let recipe = Recipe { rows: rows as usize, cols: cols as usize, density, seed };
    Ok(generate::board(game.parse()?, shape, recipe)?.into())
}

/// A small random board that is worth working out.
#[wasm_bindgen(js_name = freshQuestionBoard)]
pub fn fresh_question_board(game: &str, seed: u32) -> JsResult<JsGrid> {
    Ok(questions::fresh_board(game.parse()?, seed)?.into())
}

/// A start and a time that make a good question, or nothing on a board without a start.
#[wasm_bindgen(js_name = trickyMoment)]
pub fn tricky_moment(grid: &JsGrid) -> JsResult<Vec<u32>> {
    let moment = questions::tricky_moment(&grid.read()?);
    Ok(moment.map_or(Vec::new(), |(start, time)| vec![start as u32, time]))
}
