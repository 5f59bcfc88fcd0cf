//! Finds the answer that a text states, such as `Returns: 21`.

use super::{Alphabet, Row, WALL, cells, clean};
use crate::grid::byte_set;
use std::borrow::Cow;

/// What announces the right answer, the most trusted first.
const CLAIMS: [&str; 7] =
    ["returns", "expected output", "expected", "answer", "output", "assertequals(", ") =="];
/// What announces the result of a failing program.
const FAILURES: [&str; 6] = ["your output", "your answer", "received", "actual", "but was", "got"];
/// `Answer 2` may be a heading, so these need a colon or a line break before their value.
const HEADINGS: [&str; 3] = ["answer", "output", "expected output"];

/// None of these is in a plain board, which makes large ones quick to search.
const MAY_START_A_WORD: [bool; 256] = byte_set(b")abegoryAEGORY");

/// Replaces every stated result by a wall. Returns the text, the right answer and a program's wrong one.
pub fn take(text: Cow<str>) -> (Cow<str>, [Option<String>; 2]) {
    let mut kept = String::new();
    let mut copied = 0;
    let mut found = [None; CLAIMS.len() + FAILURES.len()];
    let bytes = text.as_bytes();
    for (at, _) in bytes.iter().enumerate().filter(|&(_, &byte)| MAY_START_A_WORD[usize::from(byte)]) {
        if at < copied || (bytes[at] != b')' && at > 0 && bytes[at - 1].is_ascii_alphabetic()) {
            continue;
        }
        let mut words = CLAIMS.iter().chain(&FAILURES).enumerate();
        let Some((rank, (value, rest))) =
            words.find_map(|(rank, word)| Some((rank, value_after(word, &text[at..])?)))
        else {
            continue;
        };
        found[rank].get_or_insert(value);
        // A call keeps its closing bracket, and a JSON key's opening quote goes with the key.
        let before = if bytes[at] == b')' {
            &text[copied..=at]
        } else {
            text[copied..at].trim_end_matches(['"', '\''])
        };
        kept.push_str(before);
        copied = text.len() - rest.len();
        kept.push(WALL);
        kept.extend(text[at..copied].matches('\n'));
    }
    let (claims, failures) = found.split_at(CLAIMS.len());
    let stated =
        [claims, failures].map(|values| values.iter().flatten().next().map(|value| read_printed(value)));
    (if copied == 0 { text } else { (kept + &text[copied..]).into() }, stated)
}

/// If `text` reads `word: value`, the value and the text after it.
fn value_after<'a>(word: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = text.get(word.len()..).filter(|_| text[..word.len()].eq_ignore_ascii_case(word))?;
    let after_colon = rest.trim_start_matches(['"', '\'', ' ']).strip_prefix([':', '=', '\n']);
    let rest = after_colon.or((!HEADINGS.contains(&word)).then_some(rest))?.trim_ascii_start();
    let unquoted = rest.strip_prefix(['"', '\'', '<', '`']);
    let value = unquoted.unwrap_or(rest);
    let rest = value.trim_start_matches(|part: char| part.is_ascii_alphanumeric() || part == '-');
    let value = &value[..value.len() - rest.len()];
    let is_number = value.parse::<u32>().is_ok();
    let is_row = value.contains(['W', 'w']) && value.bytes().all(|part| b"WwBb-".contains(&part));
    let rest = if unquoted.is_some() { rest.strip_prefix(['"', '\'', '>', '`'])? } else { rest };
    (is_number || is_row).then_some((value, rest))
}

/// Of two rows, the one that can only be the other's answer: the same pieces, and not a board itself.
pub fn answer_among(rows: &[Row], alphabet: &Alphabet) -> Option<usize> {
    let [first, second] = rows else { return None };
    let (one, other) = (alphabet.count(&first.text), alphabet.count(&second.text));
    if one != other || one.foreign > 0 {
        return None;
    }
    match [0, 1].map(|index| cells::read(&rows[index..=index], alphabet).is_ok()) {
        [true, false] => Some(1),
        [false, true] => Some(0),
        _ => (first.text.trim_ascii() == second.text.trim_ascii()).then_some(1),
    }
}

/// A program's output as a student types it, without label, quotes, spaces, unit or case.
pub fn read_printed(text: &str) -> String {
    let text = clean::clean(text);
    let value = text.rsplit([':', '=']).next().unwrap_or_default();
    let mut value = value.to_ascii_uppercase();
    value.retain(|part| !matches!(part, '"' | '\'' | '`' | ',') && !part.is_ascii_whitespace());
    let digits = value.trim_end_matches(|part: char| !part.is_ascii_digit());
    match digits.strip_suffix(".0").unwrap_or(digits).parse::<u32>() {
        Ok(number) => number.to_string(),
        Err(_) => value,
    }
}
