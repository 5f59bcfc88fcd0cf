//! Solving in slices on workers, and gathering what they find on the page.

use super::{Board, JsResult, mistake_named};
use crate::ships::{Score, Share, Solution, Solver};
use crate::{Grid, mistakes};
use wasm_bindgen::prelude::*;

/// A worker's part of a solve.
#[wasm_bindgen]
pub struct Solving {
    solver: Solver,
    #[wasm_bindgen(readonly, js_name = isDone)]
    pub is_done: bool,
    scores: Vec<Score>,
}

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, index: usize, count: usize) -> JsResult<Self> {
        let solver = Solver::new(&board.grid()?, Share { index, count });
        Ok(Self { solver, is_done: false, scores: Vec::new() })
    }

    pub fn advance(&mut self, flights: usize) {
        self.is_done = self.solver.advance(flights, &mut self.scores);
    }

    /// What was found since the last call, for [`Analysis::add`].
    pub fn take(&mut self) -> Vec<u32> {
        self.scores.drain(..).flat_map(|score| [score.cell, score.seconds, score.ships]).collect()
    }
}

/// A board with what is known of its solution.
#[wasm_bindgen]
pub struct Analysis {
    grid: Grid,
    solution: Solution,
}

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board) -> JsResult<Self> {
        let grid = board.grid()?;
        Ok(Self { solution: Solution::empty(&grid), grid })
    }

    /// Returns how many starts this settled.
    pub fn add(&mut self, found: &[u32]) -> usize {
        let scores: Vec<_> = found
            .as_chunks()
            .0
            .iter()
            .map(|&[cell, seconds, ships]| Score { cell, seconds, ships })
            .collect();
        self.solution.add(&scores);
        scores.len()
    }

    pub fn durations(&self) -> js_sys::Uint32Array {
        self.solution.durations().into()
    }

    pub fn longest(&self) -> u32 {
        self.solution.longest()
    }

    #[wasm_bindgen(js_name = bestStarts)]
    pub fn best_starts(&self) -> Vec<u32> {
        self.solution.best_starts().map(|cell| cell as u32).collect()
    }

    /// What a program with the named mistake returns. An empty name is the right rule.
    pub fn result(&self, mistake: &str) -> String {
        mistakes::result(&self.grid, &self.solution, mistake_named(self.grid.game(), mistake))
    }

    /// The start from which the named mistake shows best.
    pub fn witness(&self, mistake: &str) -> Option<usize> {
        Some(mistakes::witness(&self.grid, &self.solution, mistake_named(self.grid.game(), mistake)?))
    }

    #[wasm_bindgen(js_name = isSameResult)]
    pub fn is_same_result(&self, printed: &str, result: &str) -> bool {
        mistakes::is_same_result(&self.grid, printed, result)
    }
}
