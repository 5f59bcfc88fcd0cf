//! The solutions in every language, and what they cost.

use crate::Position;
use crate::bindings::JsResult;
use crate::bindings::viewer::boards::listing;
use crate::bindings::viewer::playback::Playback;
use crate::bindings::viewer::values::{array, object};
use crate::teaching::NeighbourLink;
use crate::teaching::cost::{Cost, DENSITY, RANDOM_BOARDS};
use crate::teaching::program::Language;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Program { id: string; name: string; lines: Line[] }
export interface Cost { cells: number; scans: number; hops: number }
export interface Growth { facingRow: Cost[]; random: Cost[]; randomBoards: number; density: number }

/**
 * A link along the row or column `line`. An end outside the board is the edge. The ship at `over` made it by
 * launching at the time `since`. Both are -1 for a link of the intact board.
 */
export interface NeighbourLink { isDown: boolean; line: number; from: number; to: number; over: number; since: number }
"#;

/// The game's solution in each language, pseudocode first.
#[wasm_bindgen(unchecked_return_type = "Program[]")]
pub fn programs(game: &str) -> JsResult<JsValue> {
    let game = game.parse()?;
    let program = |language: &Language| {
        let lines = listing(&mut language.solution(game));
        object(&[("id", language.id().into()), ("name", language.name().into()), ("lines", lines)])
    };
    Ok(array(&mut Language::ALL.iter().map(program)))
}

/// The cost of a random square board with each of these sides, and of a facing row with as many cells.
#[wasm_bindgen(unchecked_return_type = "Growth")]
pub fn growth(sides: &[usize]) -> JsResult<JsValue> {
    let (facing_row, random) = (Array::new(), Array::new());
    for &side in sides {
        let cells = side.saturating_mul(side);
        let point = |Cost { scans, hops }| {
            object(&[
                ("cells", cells.into()),
                ("scans", (scans as f64).into()),
                ("hops", (hops as f64).into()),
            ])
        };
        facing_row.push(&point(Cost::of_facing_row(cells)?));
        random.push(&point(Cost::of_random_boards(side)?));
    }
    Ok(object(&[
        ("facingRow", facing_row.into()),
        ("random", random.into()),
        ("randomBoards", RANDOM_BOARDS.into()),
        ("density", DENSITY.into()),
    ]))
}

#[wasm_bindgen]
impl Playback {
    /// The neighbour links that reach into a window of rows and columns at `time`.
    #[wasm_bindgen(js_name = neighbourLinks, unchecked_return_type = "NeighbourLink[]")]
    pub fn neighbour_links(&self, time: f64, top: i32, bottom: i32, left: i32, right: i32) -> Array {
        let links = Array::new();
        for NeighbourLink { from, to, closed_over } in
            self.run.neighbour_links(time, top..bottom, left..right)
        {
            let is_down = from.col == to.col;
            let along = |place: Position| if is_down { place.row } else { place.col };
            let line = if is_down { from.col } else { from.row };
            let (over, since) = closed_over.map_or((-1, -1), |(place, time)| (along(place), time as i32));
            add_link(&links, is_down, line, along(from), along(to), over, since);
        }
        links
    }
}

// A frame may need thousands, and an object literal is the fast way to make one.
#[wasm_bindgen(inline_js = "
export const addLink = (links, isDown, line, from, to, over, since) => links.push({ isDown, line, from, to, over, since });")]
extern "C" {
    #[wasm_bindgen(js_name = addLink)]
    fn add_link(links: &Array, is_down: bool, line: i32, from: i32, to: i32, over: i32, since: i32);
}
