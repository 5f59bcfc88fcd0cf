//! The five functions of the npm package. `www/package.js` documents them.

use super::{JsResult, bounded_text, copied};
use crate::error::refuse;
use crate::{Grid, limits, marbles, ships, text};
use js_sys::{Array, JsString, Uint32Array};
use wasm_bindgen::prelude::*;

/// One of the crate's iterators. Its steps cross in batches of plain numbers, because a call into
/// JavaScript for each step costs more than the step.
#[wasm_bindgen]
pub struct Steps(Box<Fill>);

/// Fills a batch with the next steps, and counts them.
type Fill = dyn FnMut(&mut [Numbers]) -> usize;

/// One step. `www/package.js` makes an object of it.
type Numbers = [i16; NUMBERS_PER_STEP];
const NUMBERS_PER_STEP: usize = 6;

const _: () = assert!(limits::MAX_SIDE < i16::MAX as usize);

impl Steps {
    fn new<T>(
        mut steps: impl Iterator<Item = T> + 'static,
        numbers: impl Fn(T) -> Numbers + 'static,
    ) -> Self {
        Self(Box::new(move |batch| {
            for (filled, slot) in batch.iter_mut().enumerate() {
                let Some(step) = steps.next() else { return filled };
                *slot = numbers(step);
            }
            batch.len()
        }))
    }
}

#[wasm_bindgen]
impl Steps {
    /// The next `count` steps, or fewer if the game ends.
    pub fn take(&mut self, count: usize) -> Vec<i16> {
        let mut batch = vec![0; count * NUMBERS_PER_STEP];
        let filled = self.0(batch.as_chunks_mut().0);
        batch.truncate(filled * NUMBERS_PER_STEP);
        batch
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

/// The flights of one game, each as its two positions, its seconds and its outcome.
#[wasm_bindgen]
pub fn flights(board: &JsValue, row: &JsValue, col: &JsValue) -> JsResult<Steps> {
    let flights = ships::Board::try_from(read(board)?)?.flights(whole(row, "row")?, whole(col, "column")?)?;
    Ok(Steps::new(flights, |ships::Flight { from, to, seconds, outcome, .. }| {
        [from.row as i16, from.col as i16, to.row as i16, to.col as i16, seconds as i16, outcome as i16]
    }))
}

/// The row of marbles once white cannot move.
#[wasm_bindgen]
pub fn play(board: &JsValue) -> JsResult<String> {
    Ok(marbles::Board::try_from(read(board)?)?.play())
}

/// White's moves, each as its two cells and its kind.
#[wasm_bindgen]
pub fn moves(board: &JsValue) -> JsResult<Steps> {
    let moves = marbles::Board::try_from(read(board)?)?.moves();
    Ok(Steps::new(moves, |step| [step.from as i16, step.to as i16, step.kind as i16, 0, 0, 0]))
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
    let joined = copied(&rows.join("\n"));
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
