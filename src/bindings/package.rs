//! The five functions of the npm package. `www/package.js` documents them.

use super::{JsResult, bounded_text};
use crate::error::refuse;
use crate::{Grid, limits, marbles, ships, text};
use js_sys::{Array, JsString, Uint32Array};
use wasm_bindgen::prelude::*;

// An object literal is ten times as fast as setting its fields one by one from Rust.
#[wasm_bindgen(inline_js = "
export const flight = (fromRow, fromCol, row, col, seconds, outcome) =>
  ({ from: { row: fromRow, col: fromCol }, to: { row, col }, seconds, outcome });
export const marble = (from, to, kind) => ({ from, to, kind });")]
extern "C" {
    fn flight(from_row: i32, from_col: i32, row: i32, col: i32, seconds: u32, outcome: &JsValue) -> JsValue;
    fn marble(from: usize, to: usize, kind: &JsValue) -> JsValue;
}

/// One of the crate's iterators, with its items as plain objects.
#[wasm_bindgen]
pub struct Steps(Box<dyn Iterator<Item = JsValue>>);

#[wasm_bindgen]
impl Steps {
    /// The next step, or `undefined` after the last.
    pub fn advance(&mut self) -> JsValue {
        self.0.next().unwrap_or(JsValue::UNDEFINED)
    }
}

/// The longest game of ships.
#[wasm_bindgen(js_name = getMax)]
pub fn get_max(board: &JsValue) -> JsResult<u32> {
    Ok(ships::Board::try_from(read(board)?)?.solve().longest())
}

/// The seconds of the game from each cell.
#[wasm_bindgen]
pub fn durations(board: &JsValue) -> JsResult<Uint32Array> {
    Ok(ships::Board::try_from(read(board)?)?.solve().durations().into())
}

/// The flights of one game.
#[wasm_bindgen]
pub fn flights(board: &JsValue, row: &JsValue, col: &JsValue) -> JsResult<Steps> {
    let flights = ships::Board::try_from(read(board)?)?.flights(whole(row, "row")?, whole(col, "column")?)?;
    let outcomes = [ships::Outcome::Crash, ships::Outcome::Exit].map(|outcome| JsValue::from(outcome.name()));
    Ok(Steps(Box::new(flights.map(move |ships::Flight { from, to, seconds, outcome, .. }| {
        flight(from.row, from.col, to.row, to.col, seconds, &outcomes[outcome as usize])
    }))))
}

/// The row of marbles once white cannot move.
#[wasm_bindgen]
pub fn play(board: &JsValue) -> JsResult<String> {
    Ok(marbles::Board::try_from(read(board)?)?.play())
}

/// White's moves.
#[wasm_bindgen]
pub fn moves(board: &JsValue) -> JsResult<Steps> {
    let moves = marbles::Board::try_from(read(board)?)?.moves();
    let kinds = [marbles::Kind::Step, marbles::Kind::Jump].map(|kind| JsValue::from(kind.name()));
    Ok(Steps(Box::new(moves.map(move |step| marble(step.from, step.to, &kinds[step.kind as usize])))))
}

fn read(board: &JsValue) -> crate::Result<Grid> {
    if let Some(text) = board.dyn_ref::<JsString>() {
        return Ok(text::read(&bounded_text(text)?)?.grid);
    }
    let Some(rows) = board.dyn_ref::<Array>() else {
        refuse!(NotText);
    };
    limits::check_size((rows.length() as usize).max(1), 1)?;
    let mut length = 0;
    for (index, row) in rows.iter().enumerate() {
        let Some(row) = row.dyn_ref::<JsString>() else { refuse!(RowNotText; row = index) };
        length += row.length() as usize;
        limits::check_text_length(length)?;
    }
    // One copy into wasm memory is much quicker than one for each row. It serves unless rows hold line ends.
    let joined = String::from(rows.join("\n"));
    let lines: Vec<_> = joined.splitn(rows.length() as usize + 1, '\n').collect();
    if lines.len() != rows.length() as usize {
        let rows: Vec<String> = rows.iter().filter_map(|row| row.as_string()).collect();
        return text::read_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    }
    text::read_rows(&lines)
}

/// Takes the value as it is. wasm-bindgen would turn `1.5`, `NaN` and `undefined` into numbers.
fn whole(value: &JsValue, name: &str) -> crate::Result<i32> {
    match value.as_f64().filter(|&number| f64::from(number as i32) == number) {
        Some(number) => Ok(number as i32),
        None => refuse!(StartNotWhole, name),
    }
}
