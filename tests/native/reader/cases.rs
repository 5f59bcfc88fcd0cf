//! The shared files of cases, which the package's tests read too.

use crate::support::rows;
use serde_json::Value;
use ships_and_marbles::{Result, marbles, ships, text};

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn answer(text: &str, is_marbles: bool) -> Result<Value> {
    Ok(match is_marbles {
        true => text.parse::<marbles::Board>()?.play().into(),
        false => text.parse::<ships::Board>()?.solve().longest().into(),
    })
}

#[test]
fn every_form_gives_its_answer_or_is_refused() {
    for case in cases(include_str!("../../cases/forms.json")) {
        let answer = answer(case["text"].as_str().unwrap(), case["game"] == "marbles");
        assert_eq!(answer.clone().unwrap_or_default(), case["answer"], "{case}: {answer:?}");
    }
}

#[test]
fn every_paste_gives_its_boards_and_stated_results_or_is_refused() {
    for case in cases(include_str!("../../cases/pastes.json")) {
        let text = case["text"].as_str().unwrap();
        let entries = text::read_all(text);
        if case["refuse"] == true {
            assert!(entries.is_err(), "{case}: {entries:?}");
            continue;
        }
        let entries = entries.unwrap_or_else(|error| panic!("{case}: {error}"));
        let boards = entries.iter().map(|entry| Value::from_iter(rows(&entry.reading.grid).lines()));
        if case["boards"].is_array() {
            assert_eq!(Value::from_iter(boards), case["boards"], "{case}");
            continue;
        }
        assert_eq!(Vec::from_iter(boards), [case["rows"].clone()], "{case}");
        assert_eq!(answer(text, case["answer"].is_string()).unwrap(), case["answer"], "{case}");
        assert_eq!(entries[0].reading.claim.as_deref(), case["expects"].as_str(), "{case}");
        assert_eq!(entries[0].reading.printed.as_deref(), case["printed"].as_str(), "{case}");
    }
}
