//! Solving in slices on workers, and gathering what they find as plain data.

use super::job::{Job, Work};
use super::values::{JsGrid, object};
use crate::bindings::JsResult;
use crate::ships::{Score, Share, Solution, Solver};
use crate::{Game, Grid, marbles};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

/// A board with no more starts than this is solved in a few milliseconds.
const FEW_STARTS: usize = 2_500;
/// About a millisecond's worth.
const FLIGHTS_IN_A_SLICE: usize = 200_000;

#[wasm_bindgen(typescript_custom_section)]
const SOLUTION: &str = r#"
/** What is known of a board's answer. */
export interface Solution {
  board: Grid;
  starts: Uint32Array;
  /** How many of the starts are known. */
  settled: number;
  isDone: boolean;
  /** Empty until it is done, and on a board without a start. */
  answer: string;
  longest: number;
  durations: Uint32Array;
  /** How many flights the game from each cell has. */
  flights: Uint32Array;
  best: Uint32Array;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// What is known of a board's answer, as a JavaScript object.
    #[wasm_bindgen(typescript_type = "Solution")]
    pub type JsSolution;
    #[wasm_bindgen(method, getter)]
    fn board(this: &JsSolution) -> JsGrid;
    #[wasm_bindgen(method, getter)]
    fn starts(this: &JsSolution) -> Uint32Array;
    #[wasm_bindgen(method, getter)]
    fn durations(this: &JsSolution) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn flights(this: &JsSolution) -> Vec<u32>;
}

/// The whole solution where that is quick, and otherwise one in which nothing is settled.
#[wasm_bindgen(js_name = solutionOf)]
pub fn solution_of(grid: &JsGrid) -> JsResult<JsSolution> {
    let read = grid.read()?;
    let starts: Vec<_> = read.starts().map(|cell| cell as u32).collect();
    let known = if starts.len() <= FEW_STARTS { Solution::of(&read) } else { Solution::empty(&read) };
    describe(grid.clone(), read, starts[..].into(), &known)
}

/// A new solution that also knows what a `solving` job of the same board has `found`.
#[wasm_bindgen(js_name = withScores)]
pub fn with_scores(solution: &JsSolution, found: &[u32]) -> JsResult<JsSolution> {
    let grid = solution.board().read()?;
    let mut known = Solution::resumed(solution.durations(), solution.flights());
    for &[cell, seconds, ships] in found.as_chunks().0 {
        if !grid.is_start(cell as usize) {
            return Err(JsError::new("The scores belong to another board."));
        }
        known.add(&[Score { cell, seconds, ships }]);
    }
    describe(solution.board(), grid, solution.starts(), &known)
}

fn describe(board: JsGrid, grid: Grid, starts: Uint32Array, known: &Solution) -> JsResult<JsSolution> {
    let count = starts.length() as usize;
    let (settled, answer) = match grid.game() {
        Game::Ships => {
            let settled = known.durations().iter().filter(|&&seconds| seconds > 0).count();
            let has_answer = settled == count && count > 0;
            (settled, if has_answer { known.longest().to_string() } else { String::new() })
        }
        Game::Marbles => (count, marbles::Board::try_from(grid)?.play()),
    };
    let best: Vec<_> = known.best_starts().map(|cell| cell as u32).collect();
    let solution = object(&[
        ("board", board.into()),
        ("starts", starts.into()),
        ("settled", settled.into()),
        ("isDone", (settled == count).into()),
        ("answer", answer.into()),
        ("longest", known.longest().into()),
        ("durations", Uint32Array::from(known.durations()).into()),
        ("flights", Uint32Array::from(known.flights()).into()),
        ("best", Uint32Array::from(&best[..]).into()),
    ]);
    Ok(solution.unchecked_into())
}

/// Solves one of `count` shares of the starts. The job's `take` gives a `Uint32Array` for `withScores`.
#[wasm_bindgen]
pub fn solving(grid: &JsGrid, index: usize, count: usize) -> JsResult<Job> {
    let solver = Solver::new(&grid.read()?, Share { index, count });
    Ok(Job::new(Solving { solver, scores: Vec::new() }))
}

struct Solving {
    solver: Solver,
    scores: Vec<Score>,
}

impl Work for Solving {
    fn advance(&mut self) -> bool {
        self.solver.advance(FLIGHTS_IN_A_SLICE, &mut self.scores)
    }

    fn take(&mut self) -> JsValue {
        let found: Vec<_> =
            self.scores.drain(..).flat_map(|score| [score.cell, score.seconds, score.ships]).collect();
        Uint32Array::from(&found[..]).into()
    }
}
