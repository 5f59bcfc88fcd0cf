//! Comparing and exporting played games.

use crate::bindings::viewer::playback::Playback;
use crate::bindings::viewer::values::{JsGrid, object};
use crate::bindings::{JsResult, bounded_text};
use crate::mistakes::Rule;
use crate::teaching::{Parting, Run, path};
use crate::{Game, Position};
use js_sys::{Int32Array, JsString};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PRINTED_PATH: &str = r#"
/** The first game that goes wrong in what a program printed or, if none does, the longest. */
export interface PrintedPath { start: number; path: Int32Array; rightGames: number; isRight: boolean }
"#;

/// The game to look at in a program's output, with a `path` for `Playback.ofPath`.
#[wasm_bindgen(js_name = readPath, unchecked_return_type = "PrintedPath | undefined")]
pub fn read_path(grid: &JsGrid, text: &JsString) -> JsResult<JsValue> {
    let grid = grid.read()?;
    let Some(printed) = path::read(&grid, &bounded_text(text)?) else { return Ok(JsValue::UNDEFINED) };
    let numbers: Vec<_> = match grid.game() {
        Game::Ships => printed.path.iter().flat_map(|point| [point.row, point.col]).collect(),
        Game::Marbles => printed.path.iter().map(|point| point.col).collect(),
    };
    Ok(object(&[
        ("start", printed.start.into()),
        ("path", Int32Array::from(&numbers[..]).into()),
        ("rightGames", printed.right_games.into()),
        ("isRight", printed.is_right.into()),
    ]))
}

#[wasm_bindgen]
impl Playback {
    /// The game from the cell `start`, under the rule with the id `mistake`.
    /// A finding's `clock` spares playing the earlier starts, where the rule never resets it.
    #[wasm_bindgen(js_name = ofMistake)]
    pub fn of_mistake(grid: &JsGrid, start: usize, mistake: &str, clock: Option<f64>) -> JsResult<Self> {
        let grid = grid.read()?;
        let rule = Rule::from_id(grid.game(), mistake)?;
        let run = match clock {
            Some(clock) => Run::with_clock(grid, start, rule, clock as u64),
            None => Run::new(grid, start, rule),
        };
        Ok(run?.into())
    }

    /// The game that follows a path from outside: a row and a column for each second from the start on,
    /// or each of white's cells.
    #[wasm_bindgen(js_name = ofPath)]
    pub fn of_path(grid: &JsGrid, path: &[i32]) -> JsResult<Self> {
        let grid = grid.read()?;
        let path = match grid.game() {
            Game::Ships => path.as_chunks().0.iter().map(|&[row, col]| Position { row, col }).collect(),
            Game::Marbles => path.iter().map(|&col| Position { row: 0, col }).collect(),
        };
        Ok(Run::of_path(grid, path).into())
    }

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
