//! The catalogue of mistakes, and what they do on a board.

use crate::Grid;
use crate::bindings::JsResult;
use crate::bindings::viewer::job::{Job, Work};
use crate::bindings::viewer::values::{JsGrid, array, object};
use crate::mistakes::{self, Mistake};
use crate::ships::Solution;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Mistake { id: string; name: string; rule: string }

/** What a mistake does on a board. */
export interface Finding { id: string; result: string; differs: boolean; start: number }
"#;

/// The mistakes of a game.
#[wasm_bindgen(js_name = mistakesOf, unchecked_return_type = "Mistake[]")]
pub fn mistakes_of(game: &str) -> JsResult<JsValue> {
    let describe = |mistake: &Mistake| {
        object(&[
            ("id", mistake.id().into()),
            ("name", mistake.name().into()),
            ("rule", mistake.rule().into()),
        ])
    };
    Ok(array(&mut Mistake::of(game.parse()?).iter().map(describe)))
}

/// Whether what a student says their program `printed` on a board is this `result`.
#[wasm_bindgen(js_name = isSameResult)]
pub fn is_same_result(grid: &JsGrid, printed: &str, result: &str) -> JsResult<bool> {
    Ok(mistakes::is_same_result(&grid.read()?, printed, result))
}

/// Looks for a small board on which a mistake still changes the result. Once done, `take` gives a `Grid`.
#[wasm_bindgen]
pub fn shrinking(grid: &JsGrid, mistake: &str) -> JsResult<Job> {
    let grid = grid.read()?;
    let mistake = Mistake::from_id(grid.game(), mistake)?;
    Ok(Job::new(Shrinking { grid, mistake, small: None }))
}

struct Shrinking {
    grid: Grid,
    mistake: Mistake,
    small: Option<Grid>,
}

impl Work for Shrinking {
    fn advance(&mut self) -> bool {
        self.small = mistakes::shrink(&self.grid, self.mistake);
        true
    }

    fn take(&mut self) -> JsValue {
        self.small.take().map(JsGrid::from).into()
    }
}

/// Plays a board under every mistake. Once done, `take` gives a `Finding` for each.
#[wasm_bindgen]
pub fn surveying(grid: &JsGrid) -> JsResult<Job> {
    Ok(Job::new(Surveying { grid: grid.read()?, solution: None }))
}

struct Surveying {
    grid: Grid,
    solution: Option<Solution>,
}

impl Work for Surveying {
    fn advance(&mut self) -> bool {
        self.solution = Some(Solution::of(&self.grid));
        true
    }

    fn take(&mut self) -> JsValue {
        let Some(solution) = self.solution.take() else { return JsValue::UNDEFINED };
        let right = mistakes::result(&self.grid, &solution, None);
        let finding = |&mistake: &Mistake| {
            let result = mistakes::result(&self.grid, &solution, Some(mistake));
            object(&[
                ("id", mistake.id().into()),
                ("differs", (result != right).into()),
                ("result", result.into()),
                ("start", mistakes::witness(&self.grid, &solution, mistake).into()),
            ])
        };
        array(&mut Mistake::of(self.grid.game()).iter().map(finding))
    }
}
