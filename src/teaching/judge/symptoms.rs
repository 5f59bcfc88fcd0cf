//! What a program's wrong results have in common.

use super::trial::{Trial, Verdict};
use crate::Game;

/// What the languages print for a function that returns no value.
const NOTHING: [&str; 4] = ["None", "undefined", "null", ""];

/// A wrong result, the right one, and the board's cells.
struct Miss<'a> {
    got: &'a str,
    expected: String,
    cells: &'a [u8],
}

/// The end of "Every wrong result …", and whether one does.
type Symptom<Test> = (&'static str, Test);
type ScoreTest = fn((i64, i64)) -> bool;
type RowTest = fn(&Miss) -> bool;

const OF_SCORES: &[Symptom<ScoreTest>] = &[
    ("is the answer after it has overflowed a byte", |(got, expected)| {
        expected > 127 && got.abs() < 256 && (expected - got) % 256 == 0
    }),
    ("is twice the answer", |(got, expected)| got == 2 * expected),
    ("is too small", |(got, expected)| got < expected),
    ("is too large", |(got, expected)| got > expected),
];

const OF_ROWS: &[Symptom<RowTest>] = &[
    ("has a lower-case w, and is right apart from that", |miss| miss.got.replace('w', "W") == miss.expected),
    ("is right apart from its lower-case letters", |miss| miss.got.eq_ignore_ascii_case(&miss.expected)),
    ("is the row as it was given", |miss| miss.got.as_bytes() == miss.cells),
    ("is the right row backwards", |miss| miss.got.bytes().rev().eq(miss.expected.bytes())),
    ("is the right row with other characters in or around it, as when a list is not joined", |miss| {
        miss.got.bytes().filter(is_symbol).eq(miss.expected.bytes())
    }),
    ("has a character other than W, B and -", |miss| !miss.got.bytes().all(|byte| is_symbol(&byte))),
    ("is shorter than the row", |miss| miss.got.len() < miss.cells.len()),
    ("is longer than the row", |miss| miss.got.len() > miss.cells.len()),
    ("has no W", |miss| !miss.got.contains('W')),
    ("has more than one W", |miss| miss.got.matches('W').count() > 1),
    ("has white in the right cell, but other black marbles", |miss| {
        miss.got.find('W') == miss.expected.find('W')
    }),
    ("has white too far left", |miss| miss.got.contains('W') && miss.got.find('W') < miss.expected.find('W')),
    ("has white too far right", |miss| miss.got.find('W') > miss.expected.find('W')),
];

/// One sentence that is true of every wrong value.
pub fn shared_by_results(game: Game, trials: &[Trial]) -> Option<String> {
    let wrong = trials.iter().filter(|trial| trial.verdict == Verdict::Wrong);
    let misses: Vec<_> = wrong
        .filter_map(|trial| {
            Some(Miss { got: trial.value()?, expected: trial.answer.to_string(), cells: trial.grid.cells() })
        })
        .collect();
    let first = misses.first()?;
    if misses.iter().all(|miss| NOTHING.contains(&miss.got)) {
        return Some(
            "Where it is wrong, it returns nothing. Look for a missing return, or a print in its place."
                .into(),
        );
    }
    if misses.len() > 2
        && misses.iter().all(|miss| miss.got == first.got)
        && misses.iter().any(|miss| miss.expected != first.expected)
    {
        return Some(format!("Every wrong result is {}.", first.got));
    }
    let words = match game {
        Game::Ships => of_scores(&misses)?,
        Game::Marbles => OF_ROWS.iter().find(|(_, holds)| misses.iter().all(holds))?.0.into(),
    };
    Some(format!("Every wrong result {words}."))
}

fn of_scores(misses: &[Miss]) -> Option<String> {
    let number = |text: &str| text.parse::<i32>().ok().map(i64::from);
    let scores: Vec<_> =
        misses.iter().filter_map(|miss| number(miss.got).zip(number(&miss.expected))).collect();
    if misses.iter().all(|miss| !miss.got.trim_start_matches('-').bytes().all(|digit| digit.is_ascii_digit()))
    {
        return Some("is something other than a whole number".into());
    }
    if scores.len() < misses.len() {
        return None;
    }
    let excess = scores[0].0 - scores[0].1;
    if excess % 256 != 0 && scores.len() > 1 && scores.iter().all(|(got, expected)| got - expected == excess)
    {
        return Some(format!("is {} too {}", excess.abs(), if excess < 0 { "small" } else { "large" }));
    }
    OF_SCORES.iter().find(|(_, holds)| scores.iter().copied().all(holds)).map(|symptom| symptom.0.into())
}

fn is_symbol(byte: &u8) -> bool {
    Game::Marbles.symbols().contains(byte)
}
