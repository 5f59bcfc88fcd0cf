//! What only the `check` command needs: examinations, and the lines that its drivers print.

use super::JsResult;
use super::page::judge::{report, rows};
use super::viewer::values::{array, object};
use crate::teaching::judge::{self, Line, Question, Reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Question { rows: string[]; time: number }
export interface Reply { kind: "start" | "value" | "crash" | "timeout"; text: string }
"#;

/// What a line from one of the command's drivers says, unless the student's program printed it.
#[wasm_bindgen(js_name = readDriverLine, unchecked_return_type = "Reply | undefined")]
pub fn read_driver_line(line: &str) -> JsValue {
    let describe = |line| {
        let (kind, text) = match &line {
            Line::Start => ("start", ""),
            Line::Reply(_, Reply::Value(value)) => ("value", value.as_str()),
            Line::Reply(_, crash) => ("crash", crash.text()),
        };
        object(&[("kind", kind.into()), ("text", text.into())])
    };
    judge::read_driver_line(line).map(describe).into()
}

/// See [`judge::Examination`].
#[wasm_bindgen]
pub struct Examination(judge::Examination);

#[wasm_bindgen]
impl Examination {
    /// Begins with the game's suite.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> JsResult<Self> {
        Ok(Self(judge::Examination::new(game.parse()?)))
    }

    /// The boards for the next run of the program.
    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&mut self) -> JsValue {
        let describe = |Question { grid, time }| object(&[("rows", rows(&grid)), ("time", time.into())]);
        array(&mut self.0.questions().into_iter().map(describe))
    }

    /// Takes a `Reply`'s fields, and tells whether the questions after it are still wanted.
    pub fn record(&mut self, kind: &str, text: String) -> bool {
        self.0.record(match kind {
            "value" => Reply::Value(text),
            "timeout" => Reply::Timeout(text),
            _ => Reply::Crash(text),
        })
    }

    /// The conclusions from all replies so far.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        report(self.0.report())
    }
}
