//! The catalogue of mistakes, and what they do on a board.

use crate::Grid;
use crate::bindings::JsResult;
use crate::bindings::viewer::job::{Job, Work};
use crate::bindings::viewer::values::{JsGrid, array, object};
use crate::mistakes::{self, Finding, Mistake, Rule, Survey};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Mistake {
  id: string;
  name: string;
  rule: string;
  /** What to look for in the code. */
  hint: string;
  /** The part of a program that it is in. */
  topic: string;
}

/** What a mistake does on a board. */
export interface Finding {
  id: string;
  result: string;
  differs: boolean;
  /** The start whose game ends on the result, and what the clock reads as it begins. */
  start: number;
  clock: number;
  /** The start of the right game to play beside it. */
  rightStart: number;
}
"#;

/// The mistakes of a game.
#[wasm_bindgen(js_name = mistakesOf, unchecked_return_type = "Mistake[]")]
pub fn mistakes_of(game: &str) -> JsResult<JsValue> {
    Ok(array(&mut Mistake::of(game.parse()?).iter().map(describe)))
}

pub(super) fn describe(mistake: &Mistake) -> JsValue {
    object(&[
        ("id", mistake.id().into()),
        ("name", mistake.name().into()),
        ("rule", mistake.rule().into()),
        ("hint", mistake.hint().into()),
        ("topic", mistake.topic().into()),
    ])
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
    let grid = grid.read()?;
    let mistakes = Mistake::of(grid.game()).iter().map(|&mistake| mistake.into());
    let rules = std::iter::once(Rule::RIGHT).chain(mistakes).collect();
    Ok(Job::new(Surveying { survey: Survey::new(grid, rules), findings: Vec::new() }))
}

struct Surveying {
    survey: Survey,
    /// The right rule's comes first.
    findings: Vec<Finding>,
}

impl Work for Surveying {
    fn advance(&mut self) -> bool {
        self.findings.extend(self.survey.advance());
        self.survey.is_done()
    }

    fn take(&mut self) -> JsValue {
        let (true, [right, findings @ ..]) = (self.survey.is_done(), &self.findings[..]) else {
            return JsValue::UNDEFINED;
        };
        let describe = |finding: &Finding| {
            object(&[
                ("id", finding.rule.id().into()),
                ("result", finding.outcome.to_string().into()),
                ("differs", (finding.outcome != right.outcome).into()),
                ("start", finding.start.into()),
                ("clock", (finding.clock as f64).into()),
                ("rightStart", finding.right_start.into()),
            ])
        };
        array(&mut findings.iter().map(describe))
    }
}
