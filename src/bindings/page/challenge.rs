//! The search for the longest board of a size.

use crate::bindings::JsResult;
use crate::bindings::viewer::job::{Job, Work};
use crate::bindings::viewer::values::{JsGrid, object};
use crate::teaching::challenge::{MAX_CELLS, Search};
use wasm_bindgen::prelude::*;

/// About a millisecond's worth.
const FLIGHTS_IN_A_SLICE: usize = 40_000;

/// The size of the largest board that `searchingLongest` takes.
#[wasm_bindgen(js_name = mostCellsSearched)]
pub fn most_cells_searched() -> usize {
    MAX_CELLS
}

/// Looks for the longest board of a size. The job's `take` gives the longest so far, as `{ board, seconds }`.
#[wasm_bindgen(js_name = searchingLongest)]
pub fn searching_longest(rows: usize, cols: usize) -> JsResult<Job> {
    let search = Search::new(rows, cols).ok_or_else(|| JsError::new("This size cannot be searched."))?;
    Ok(Job::new(search))
}

impl Work for Search {
    fn advance(&mut self) -> bool {
        Search::advance(self, FLIGHTS_IN_A_SLICE)
    }

    fn take(&mut self) -> JsValue {
        object(&[("board", JsGrid::from(self.board().clone()).into()), ("seconds", self.seconds().into())])
    }
}
