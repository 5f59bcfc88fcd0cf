//! One played game, for the page to draw and explain.

use super::{Board, JsResult, array, mistake_named, object};
use crate::{Leg, Run};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TRACE: &str = r#"
export interface Trace {
  line: number;
  variables: { name: string; value: string }[];
  tally: string;
  left: number;
  of: number;
}
"#;

#[wasm_bindgen]
pub struct Playback {
    run: Run,
    lanes: Vec<u16>,
}

#[wasm_bindgen]
impl Playback {
    /// An empty `mistake` is the right rule.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, start: usize, mistake: &str) -> JsResult<Self> {
        let grid = board.grid()?;
        let mistake = mistake_named(grid.game(), mistake);
        let run = Run::new(grid, start, mistake)?;
        Ok(Self { lanes: run.lanes(), run })
    }

    /// The time at which each step ends.
    pub fn ends(&self) -> Uint32Array {
        self.run.timeline().ends().into()
    }

    /// For each cell, the time from which its piece is gone.
    pub fn departures(&self) -> Uint32Array {
        self.run.departures().into()
    }

    #[wasm_bindgen(js_name = loopStep)]
    pub fn loop_step(&self) -> Option<usize> {
        self.run.loop_step()
    }

    #[wasm_bindgen(js_name = outermostLane)]
    pub fn outermost_lane(&self) -> u16 {
        self.lanes.iter().copied().max().unwrap_or(0)
    }

    /// The current step, and the ticks since it began. Empty if the game has no step.
    pub fn seek(&self, time: f64) -> Vec<f64> {
        self.run.seek(time).map_or(Vec::new(), |moment| vec![moment.step as f64, moment.elapsed])
    }

    /// From row, from column, to row, to column and lane of the steps in `first..end`.
    pub fn legs(&self, first: usize, end: usize) -> Vec<i32> {
        let legs = self.run.timeline().steps().iter().zip(&self.lanes).take(end).skip(first);
        legs.flat_map(|(Leg { from, to, .. }, &lane)| [from.row, from.col, to.row, to.col, lane.into()])
            .collect()
    }

    pub fn sentence(&self, step: usize) -> String {
        self.run.sentence(step)
    }

    #[wasm_bindgen(unchecked_return_type = "Trace")]
    pub fn trace(&self, time: f64) -> JsValue {
        let trace = self.run.trace(time);
        let mut variables = trace
            .variables
            .iter()
            .map(|(name, value)| object(&[("name", (*name).into()), ("value", value.into())]));
        object(&[
            ("line", trace.line.into()),
            ("variables", array(&mut variables)),
            ("tally", trace.tally.into()),
            ("left", trace.remaining.0.into()),
            ("of", trace.remaining.1.into()),
        ])
    }

    #[wasm_bindgen(js_name = looksAt)]
    pub fn looks_at(&self, time: f64) -> Vec<u32> {
        self.run.looks_at(time)
    }

    /// When this game first differs from a `wrong` one, and how.
    #[wasm_bindgen(unchecked_return_type = "{ time: number, reason: string } | undefined")]
    pub fn parting(&self, wrong: &Self) -> JsValue {
        let parting = self.run.parting(&wrong.run);
        parting.map(|(time, reason)| object(&[("time", time.into()), ("reason", reason.into())])).into()
    }

    pub fn csv(&self) -> String {
        self.run.csv()
    }
}
