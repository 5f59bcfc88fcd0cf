//! The catalogue of mistakes, and what they do on a board.

use crate::bindings::JsResult;
use crate::bindings::viewer::job::{Job, Work};
use crate::bindings::viewer::values::{JsGrid, array, object};
use crate::mistakes::{self, Finding, Mistake, Outcome, Rule, Shrinking, Survey};
use crate::ships::Solution;
use wasm_bindgen::prelude::*;

/// On a board within both of these, a rule is played in a few milliseconds.
const FEW_CELLS: usize = 2_500;
const FEW_STARTS: usize = 300;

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
  /** Whether only the start in its finding demonstrates it. */
  picksStart: boolean;
}

/** What a rule does on a board. A rule's id is that of a mistake, or those of two joined by `_`. */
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
        ("picksStart", mistake.picks_start().into()),
    ])
}

/// Whether what a student says their program `printed` on a board is this `result`.
#[wasm_bindgen(js_name = isSameResult)]
pub fn is_same_result(grid: &JsGrid, printed: &str, result: &str) -> JsResult<bool> {
    Ok(mistakes::is_same_result(&grid.read()?, printed, result))
}

/// The value that a text names, or `timeout`, or `crash`.
#[wasm_bindgen(js_name = readPrinted)]
pub fn read_printed(game: &str, text: &str) -> JsResult<Option<String>> {
    Ok(mistakes::read_printed(game.parse()?, text))
}

/// A small board on which the rules with these ids, joined by spaces, give different results.
#[wasm_bindgen(js_name = tellingBoard)]
pub fn telling_board(game: &str, rules: &str) -> JsResult<Option<JsGrid>> {
    let game = game.parse()?;
    let rules: crate::Result<Vec<_>> = rules.split(' ').map(|id| Rule::from_id(game, id)).collect();
    Ok(mistakes::telling_board(game, &rules?).map(JsGrid::from))
}

/// Looks for a small board on which a rule still changes the result. Once done, `take` gives a `Grid`.
#[wasm_bindgen]
pub fn shrinking(grid: &JsGrid, rule: &str) -> JsResult<Job> {
    let grid = grid.read()?;
    let rule = Rule::from_id(grid.game(), rule)?;
    Ok(Job::new(ShrinkingWork { shrinking: Shrinking::new(grid, rule), is_done: false }))
}

struct ShrinkingWork {
    shrinking: Shrinking,
    is_done: bool,
}

impl Work for ShrinkingWork {
    fn advance(&mut self) -> bool {
        self.is_done = self.shrinking.advance();
        self.is_done
    }

    fn take(&mut self) -> JsValue {
        self.shrinking.smallest().filter(|_| self.is_done).cloned().map(JsGrid::from).into()
    }
}

/// What a rule does on a board, if that is quick to find. Otherwise it takes a `surveying` job.
#[wasm_bindgen(js_name = quickFinding, unchecked_return_type = "Finding | undefined")]
pub fn quick_finding(grid: &JsGrid, rule: &str) -> JsResult<JsValue> {
    let grid = grid.read()?;
    let rule = Rule::from_id(grid.game(), rule)?;
    let is_quick =
        grid.game().is_one_row() || (grid.cells().len() <= FEW_CELLS && grid.starts().count() <= FEW_STARTS);
    if !is_quick {
        return Ok(JsValue::UNDEFINED);
    }
    let solution = Solution::of(&grid);
    let [right, finding] = [Rule::RIGHT, rule].map(|rule| Finding::of(&grid, &solution, rule));
    Ok(describe_finding(&finding, &right.outcome))
}

/// Plays a board under one rule or, without one, under each mistake. `take` gives the new `Finding`s.
#[wasm_bindgen]
pub fn surveying(grid: &JsGrid, rule: Option<String>) -> JsResult<Job> {
    let grid = grid.read()?;
    let mut rules = vec![Rule::RIGHT];
    match rule {
        Some(id) => rules.push(Rule::from_id(grid.game(), &id)?),
        None => {
            for is_slow in [false, true] {
                let mistakes = Mistake::of(grid.game()).iter().filter(|mistake| mistake.is_slow() == is_slow);
                rules.extend(mistakes.map(|&mistake| Rule::from(mistake)));
            }
        }
    }
    Ok(Job::new(Surveying { survey: Survey::new(grid, rules), right: None, findings: Vec::new() }))
}

struct Surveying {
    survey: Survey,
    right: Option<Outcome>,
    findings: Vec<JsValue>,
}

impl Work for Surveying {
    fn advance(&mut self) -> bool {
        match (self.survey.advance(), &self.right) {
            (Some(finding), Some(right)) => self.findings.push(describe_finding(&finding, right)),
            (Some(first), None) => self.right = Some(first.outcome),
            (None, _) => {}
        }
        self.survey.is_done()
    }

    fn take(&mut self) -> JsValue {
        array(&mut self.findings.drain(..))
    }
}

fn describe_finding(finding: &Finding, right: &Outcome) -> JsValue {
    object(&[
        ("id", finding.rule.id().into()),
        ("result", finding.outcome.to_string().into()),
        ("differs", (finding.outcome != *right).into()),
        ("start", finding.start.into()),
        ("clock", (finding.clock as f64).into()),
        ("rightStart", finding.right_start.into()),
    ])
}
