//! Reading, writing and editing boards.

use super::values::{JsGrid, array, object};
use crate::Game;
use crate::bindings::{JsResult, bounded_text};
use crate::teaching::program::{Line, pseudocode};
use crate::text::{self, Form};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FACTS: &str = r#"
export interface Facts {
  /** The empty cell first. */
  symbols: string;
  /** The symbols that may be put anywhere. */
  pieces: string;
  isOneRow: boolean;
  /** The cell that every game starts from. It is undefined where the player picks the start. */
  fixedStart?: number;
  answerKind: "seconds" | "row";
  pseudocode: Line[];
}

/** A line of a program, and the stops of a trace at which it is lit. */
export interface Line { text: string; stops: string[] }
"#;

/// What is fixed about a game.
#[wasm_bindgen(unchecked_return_type = "Facts")]
pub fn facts(game: &str) -> JsResult<JsValue> {
    let game: Game = game.parse()?;
    let ascii = |symbols| str::from_utf8(symbols).unwrap_or_default().into();
    let answer_kind = match game {
        Game::Ships => "seconds",
        Game::Marbles => "row",
    };
    Ok(object(&[
        ("symbols", ascii(game.symbols())),
        ("pieces", ascii(game.pieces())),
        ("isOneRow", game.is_one_row().into()),
        ("fixedStart", game.fixed_start().into()),
        ("answerKind", answer_kind.into()),
        ("pseudocode", listing(&mut pseudocode(game))),
    ]))
}

pub(crate) fn listing(lines: &mut dyn Iterator<Item = Line>) -> JsValue {
    let stops = |line: Line| array(&mut line.stops().map(JsValue::from));
    array(&mut lines.map(|line| object(&[("text", line.text.into()), ("stops", stops(line))])))
}

#[wasm_bindgen(typescript_custom_section)]
const READING: &str = r#"
export interface Reading {
  board: Grid;
  /** The answer that the text states. */
  claim?: string;
  /** What the text says that a program gave, as written. */
  printed?: string;
  /** What was taken and what was left, as in "3×3 from lines 2 to 4; skipped line 1". */
  account: string;
}
"#;

/// The one board in a text.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "Reading")]
pub fn read_board(text: &JsString) -> JsResult<JsValue> {
    Ok(reading(text::only(text::read_all(&bounded_text(text)?)?)?))
}

pub(crate) fn reading(entry: text::Entry) -> JsValue {
    object(&[
        ("account", entry.account().into()),
        ("board", JsGrid::from(entry.reading.grid).into()),
        ("claim", entry.reading.claim.into()),
        ("printed", entry.reading.printed.into()),
    ])
}

/// A board as text.
#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(
    grid: &JsGrid,
    #[wasm_bindgen(unchecked_param_type = "'rows' | 'topcoder' | 'json'")] form: &str,
) -> JsResult<String> {
    let form = match form {
        "topcoder" => Form::TopCoder,
        "json" => Form::Json,
        _ => Form::Rows,
    };
    Ok(text::write(&grid.read()?, form))
}

/// The cells that a game can start from, in reading order.
#[wasm_bindgen]
pub fn starts(grid: &JsGrid) -> JsResult<Vec<u32>> {
    Ok(grid.read()?.starts().map(|cell| cell as u32).collect())
}

/// The board with `symbol` in each of `cells`.
#[wasm_bindgen]
pub fn painted(grid: &JsGrid, cells: &[u32], symbol: u8) -> JsResult<JsGrid> {
    Ok(grid.read()?.painted(cells, symbol)?.into())
}

/// The board after a click on `cell`.
#[wasm_bindgen]
pub fn turned(grid: &JsGrid, cell: u32) -> JsResult<JsGrid> {
    Ok(grid.read()?.turned(cell)?.into())
}
