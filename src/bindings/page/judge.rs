//! The judge: programs, harnesses and their output.

use crate::bindings::JsResult;
use crate::bindings::viewer::values::{JsGrid, array, object};
use crate::teaching::judge::{self, Entry, Failure, Language, Report, Source};
use crate::{Grid, limits};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Language { id: string; name: string }
export interface HarnessSteps { file: string; commands: string; caution: string }
export interface Entry { game: string; method: string; owner?: string; isInNamespace: boolean }
export interface Source { language: string; entry?: Entry }

/** `printed` and `mistake` are a link's keys, and `fragment` is the whole link after its `#`. */
export interface Failure {
  grid: Grid; rows: string[]; expected: string; got: string; printed: string; mistake: string; fragment: string;
}
export interface Report {
  game: string;
  verdict: "right" | "wrong" | "crashes" | "too slow" | "hangs or crashes";
  headline: string;
  causes: Mistake[];
  notes: string[];
  failure?: Failure;
}
"#;

/// The languages that have a harness.
#[wasm_bindgen(js_name = harnessLanguages, unchecked_return_type = "Language[]")]
pub fn harness_languages() -> JsValue {
    let describe =
        |language: Language| object(&[("id", language.id().into()), ("name", language.name().into())]);
    array(&mut Language::ALL.into_iter().map(describe))
}

/// The code that a student runs below their own. Given their `source`, it calls just their function.
#[wasm_bindgen]
pub fn harness(language: &str, game: &str, source: Option<String>) -> JsResult<String> {
    let (language, game) = (language_with_id(language)?, game.parse()?);
    let source = source.and_then(|text| Source::read(&text, None, Some(game)));
    Ok(judge::harness(language, game, source.as_ref()))
}

/// How to run the harness of the same arguments.
#[wasm_bindgen(js_name = harnessSteps, unchecked_return_type = "HarnessSteps")]
pub fn harness_steps(language: &str, game: &str, source: Option<String>) -> JsResult<JsValue> {
    let (language, game) = (language_with_id(language)?, game.parse()?);
    let source = source.and_then(|text| Source::read(&text, None, Some(game)));
    let judge::Steps { file, commands, caution } = judge::steps(language, game, source.as_ref());
    Ok(object(&[("file", file.into()), ("commands", commands.into()), ("caution", caution.into())]))
}

/// Whether a pasted text holds the output of a harness.
#[wasm_bindgen(js_name = isHarnessOutput)]
pub fn is_harness_output(text: &str) -> bool {
    judge::is_output(text)
}

/// Judges the output of a harness. Throws if lines are missing from it, or if it is another version's.
#[wasm_bindgen(js_name = judgeOutput, unchecked_return_type = "Report")]
pub fn judge_output(text: &str) -> JsResult<JsValue> {
    Ok(report(judge::judge_output(text)?))
}

/// What program a text is, if it is one. The language and the game are recognised unless they are given.
#[wasm_bindgen(js_name = readSource, unchecked_return_type = "Source | undefined")]
pub fn read_source(text: &str, language: Option<String>, game: Option<String>) -> JsResult<JsValue> {
    let language = language.as_deref().map(language_with_id).transpose()?;
    let game = game.as_deref().map(str::parse).transpose()?;
    let entry = |Entry { game, method, owner, is_in_namespace }| {
        object(&[
            ("game", game.name().into()),
            ("method", method.into()),
            ("owner", owner.into()),
            ("isInNamespace", is_in_namespace.into()),
        ])
    };
    let describe = |source: Source| {
        object(&[("language", source.language.id().into()), ("entry", source.entry.map(entry).into())])
    };
    let source = limits::check_text_length(text.len()).ok().and_then(|()| Source::read(text, language, game));
    Ok(source.map(describe).into())
}

fn language_with_id(id: &str) -> JsResult<Language> {
    Language::ALL
        .into_iter()
        .find(|language| language.id() == id)
        .ok_or_else(|| JsError::new("There is no such language."))
}

pub(crate) fn rows(grid: &Grid) -> JsValue {
    array(&mut crate::text::write(grid, crate::text::Form::Rows).lines().map(JsValue::from))
}

pub(crate) fn report(Report { game, verdict, headline, causes, notes, failure }: Report) -> JsValue {
    let describe = |failure: Failure| {
        object(&[
            ("rows", rows(&failure.grid)),
            ("fragment", failure.fragment().into()),
            ("grid", JsGrid::from(failure.grid).into()),
            ("expected", failure.expected.into()),
            ("got", failure.got.into()),
            ("printed", failure.printed.into()),
            ("mistake", failure.mistake.into()),
        ])
    };
    object(&[
        ("game", game.name().into()),
        ("verdict", verdict.name().into()),
        ("headline", headline.into()),
        ("causes", array(&mut causes.iter().map(super::mistakes::describe))),
        ("notes", array(&mut notes.into_iter().map(JsValue::from))),
        ("failure", failure.map(describe).into()),
    ])
}
