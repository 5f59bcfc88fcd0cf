//! One played game, to be drawn and explained.

use super::values::{JsGrid, array, object};
use crate::bindings::JsResult;
use crate::mistakes::Rule;
use crate::teaching::{LegKind, Run};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A flight or a move: a straight line, travelled at an even pace. */
export interface Leg {
  fromRow: number;
  fromCol: number;
  toRow: number;
  toCol: number;
  /** Only a wrong game has a "pass": a ship goes on with no crash, and its next leg may begin elsewhere. */
  kind: "crash" | "exit" | "pass" | "step" | "jump";
  seconds: number;
  /** How many layers of earlier legs lie along it. */
  layer: number;
  /** The change of column in one second. */
  across: number;
  /** The change of row in one second. */
  down: number;
  /** The symbol of the piece that moves. */
  piece: string;
  /** The symbol of the ship that it hits, or "". */
  hit: string;
  /** The symbol that a wrong rule puts in the cell that the piece leaves, or "". */
  leaves: string;
}

export interface Trace {
  /** The name of the lit line. */
  stop: string;
  variables: { name: string; value: string }[];
  left: number;
  of: number;
}
"#;

// An object literal is ten times as fast as setting its fields one by one from Rust.
#[wasm_bindgen(inline_js = "
const symbol = (code) => (code ? String.fromCharCode(code) : '');
export const addLeg = (legs, fromRow, fromCol, toRow, toCol, kind, seconds, layer, across, down, piece, hit, leaves) =>
  legs.push({
    fromRow, fromCol, toRow, toCol, kind, seconds, layer, across, down,
    piece: symbol(piece), hit: symbol(hit), leaves: symbol(leaves),
  });")]
extern "C" {
    #[allow(clippy::too_many_arguments, reason = "Each is a field of the literal.")]
    #[wasm_bindgen(js_name = addLeg)]
    fn add_leg(
        legs: &Array,
        from_row: i32,
        from_col: i32,
        to_row: i32,
        to_col: i32,
        kind: &JsValue,
        seconds: u32,
        layer: u16,
        across: i32,
        down: i32,
        piece: u8,
        hit: u8,
        leaves: u8,
    );
}

/// One played game.
#[wasm_bindgen]
pub struct Playback {
    pub(crate) run: Run,
    layers: Vec<u16>,
}

impl From<Run> for Playback {
    fn from(run: Run) -> Self {
        Self { layers: run.layers(), run }
    }
}

#[wasm_bindgen]
impl Playback {
    /// The game from the cell `start`, under the right rule.
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsGrid, start: usize) -> JsResult<Self> {
        Ok(Run::with_clock(grid.read()?, start, Rule::RIGHT, 0)?.into())
    }

    /// The time at which each step ends.
    pub fn ends(&self) -> Uint32Array {
        self.run.timeline().ends().into()
    }

    /// For each cell, the time from which its piece is gone.
    pub fn departures(&self) -> Uint32Array {
        self.run.departures().into()
    }

    /// In a game that never ends, the step that follows the last one again.
    #[wasm_bindgen(js_name = loopStep)]
    pub fn loop_step(&self) -> Option<usize> {
        self.run.loop_step()
    }

    /// The highest layer of any leg.
    #[wasm_bindgen(js_name = outermostLayer)]
    pub fn outermost_layer(&self) -> u16 {
        self.layers.iter().copied().max().unwrap_or(0)
    }

    /// The current step, and the ticks since it began. Empty if the game has no step.
    pub fn seek(&self, time: f64) -> Vec<f64> {
        self.run.seek(time).map_or(Vec::new(), |moment| vec![moment.step as f64, moment.elapsed])
    }

    /// Those of the steps in `first..end` that exist.
    #[wasm_bindgen(unchecked_return_type = "Leg[]")]
    pub fn legs(&self, first: f64, end: f64) -> Array {
        let kinds = LegKind::ALL.map(|kind| JsValue::from(kind.id()));
        let legs = Array::new();
        let all = self.run.timeline().steps().iter().zip(&self.layers);
        for (leg, &layer) in all.take(end as usize).skip(first as usize) {
            let (down, across) = leg.pace();
            add_leg(
                &legs,
                leg.from.row,
                leg.from.col,
                leg.to.row,
                leg.to.col,
                &kinds[leg.kind as usize],
                leg.ticks,
                layer,
                across,
                down,
                leg.piece,
                leg.hit.unwrap_or(0),
                leg.leaves.unwrap_or(0),
            );
        }
        legs
    }

    /// One plain sentence on a step. The step after the last is the ending.
    pub fn sentence(&self, step: usize) -> String {
        self.run.sentence(step)
    }

    /// Where the program stands at `time`.
    #[wasm_bindgen(unchecked_return_type = "Trace")]
    pub fn trace(&self, time: f64) -> JsValue {
        let trace = self.run.trace(time);
        let variable =
            |(name, value): &(&str, String)| object(&[("name", (*name).into()), ("value", value.into())]);
        object(&[
            ("stop", trace.stop.into()),
            ("variables", array(&mut trace.variables.iter().map(variable))),
            ("left", trace.remaining.0.into()),
            ("of", trace.remaining.1.into()),
        ])
    }

    /// The result so far, with its unit.
    pub fn tally(&self, time: f64) -> String {
        self.run.tally(time)
    }

    /// The cells that decide the next step, where that is not plain to see.
    #[wasm_bindgen(js_name = looksAt)]
    pub fn looks_at(&self, time: f64) -> Vec<u32> {
        self.run.looks_at(time)
    }
}
