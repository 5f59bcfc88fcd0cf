//! Reading, writing, editing and making boards, for the page.

use super::{Board, JsResult, array, bounded_text, mistake_named, object};
use crate::generate::{self, Recipe};
use crate::text::{self, Form};
use crate::{Game, limits, link, mistakes, predict};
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
  /** Whether the player picks the start. If not, it is cell 0. */
  choosesStart: boolean;
  pseudocode: string;
  shapes: string[];
  mistakes: { name: string; rule: string }[];
}
"#;

#[wasm_bindgen(unchecked_return_type = "Facts")]
pub fn facts(game: &str) -> JsResult<JsValue> {
    let game: Game = game.parse()?;
    let ascii = |symbols| str::from_utf8(symbols).unwrap_or_default().into();
    let mut mistakes = (game.facts().mistakes.iter())
        .map(|mistake| object(&[("name", mistake.name().into()), ("rule", mistake.rule().into())]));
    Ok(object(&[
        ("symbols", ascii(game.symbols())),
        ("pieces", ascii(game.pieces())),
        ("isOneRow", game.is_one_row().into()),
        ("choosesStart", game.facts().first_piece.is_none().into()),
        ("pseudocode", game.pseudocode().into()),
        ("shapes", array(&mut generate::shapes(game).map(JsValue::from))),
        ("mistakes", array(&mut mistakes)),
    ]))
}

/// Throws if a file of this size is past the limit, so that it need not be read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> JsResult<()> {
    Ok(limits::check_text_length(bytes as usize)?)
}

#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "{ board: Board, claim?: string, printed?: string }")]
pub fn read_board(text: &JsString) -> JsResult<JsValue> {
    let reading = text::read(&bounded_text(text)?)?;
    Ok(object(&[
        ("board", Board::from(reading.grid).into()),
        ("claim", reading.claim.into()),
        ("printed", reading.printed.into()),
    ]))
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(
    board: &Board,
    #[wasm_bindgen(unchecked_param_type = "'rows' | 'topcoder' | 'json'")] form: &str,
) -> JsResult<String> {
    let form = match form {
        "topcoder" => Form::TopCoder,
        "json" => Form::Json,
        _ => Form::Rows,
    };
    Ok(text::write(&board.grid()?, form))
}

#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(board: &Board, view: &str) -> JsResult<String> {
    Ok(link::pack(&board.grid()?, view))
}

#[wasm_bindgen(js_name = unpackLink, unchecked_return_type = "{ board: Board, view: string, options: string }")]
pub fn unpack_link(fragment: &JsString) -> JsResult<JsValue> {
    let fragment = bounded_text(fragment)?;
    let link::Link { grid, view, options } = link::unpack(&fragment)?;
    Ok(object(&[("board", Board::from(grid).into()), ("view", view.into()), ("options", options.into())]))
}

/// The cells that a game can start from, in reading order.
#[wasm_bindgen]
pub fn starts(board: &Board) -> JsResult<Vec<u32>> {
    Ok(board.grid()?.starts().map(|cell| cell as u32).collect())
}

#[wasm_bindgen]
pub fn painted(board: &Board, cells: &[u32], symbol: u8) -> JsResult<Board> {
    Ok(board.grid()?.painted(cells, symbol)?.into())
}

#[wasm_bindgen]
pub fn turned(board: &Board, cell: u32) -> JsResult<Board> {
    Ok(board.grid()?.turned(cell)?.into())
}

#[wasm_bindgen]
pub fn resized(board: &Board, rows: f64, cols: f64) -> JsResult<Board> {
    Ok(board.grid()?.resized(rows as usize, cols as usize)?.into())
}

#[wasm_bindgen]
pub fn generated(game: &str, shape: &str, rows: f64, cols: f64, density: u32, seed: u32) -> JsResult<Board> {
    let recipe = Recipe { rows: rows as usize, cols: cols as usize, density, seed };
    Ok(generate::board(game.parse()?, shape, recipe)?.into())
}

#[wasm_bindgen(js_name = freshQuestionBoard)]
pub fn fresh_question_board(game: &str, seed: u32) -> JsResult<Board> {
    Ok(predict::fresh_board(game.parse()?, seed)?.into())
}

/// A start and a time that make a good question, or nothing on a board without a start.
#[wasm_bindgen(js_name = trickyMoment)]
pub fn tricky_moment(board: &Board) -> JsResult<Vec<u32>> {
    Ok(predict::tricky_moment(&board.grid()?).map_or(Vec::new(), |(start, time)| vec![start as u32, time]))
}

#[wasm_bindgen]
pub fn shrunk(board: &Board, mistake: &str) -> JsResult<Option<Board>> {
    let grid = board.grid()?;
    Ok(mistake_named(grid.game(), mistake)
        .and_then(|mistake| mistakes::shrink(&grid, mistake))
        .map(Board::from))
}
