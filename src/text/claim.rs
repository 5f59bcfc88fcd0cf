//! Finds the answer that a text states, such as `Returns: 21`.

use super::{Alphabet, Row, WALL, cells, clean};
use std::borrow::Cow;

/// Words that announce the right answer, the most trusted first.
const CLAIMS: [&str; 5] = ["returns", "expected output", "expected", "answer", "output"];
/// Words that announce what a failing program gave. That is no part of the board either.
const FAILURES: [&str; 5] = ["your output", "received", "actual", "but was", "got"];

/// Replaces every stated result by a wall. Returns the text and the most trusted claim.
pub fn take(text: Cow<str>) -> (Cow<str>, Option<String>) {
    let mut kept = String::new();
    let mut copied = 0;
    let mut best: Option<(usize, &str)> = None;
    let bytes = text.as_bytes();
    for (at, byte) in bytes.iter().enumerate() {
        let starts_word = byte.is_ascii_alphabetic() && (at == 0 || !bytes[at - 1].is_ascii_alphabetic());
        if !starts_word || at < copied {
            continue;
        }
        for (rank, word) in CLAIMS.iter().chain(&FAILURES).enumerate() {
            let Some((value, rest)) = value_after(word, &text[at..]) else { continue };
            if rank < best.map_or(CLAIMS.len(), |(rank, _)| rank) {
                best = Some((rank, value));
            }
            // A JSON key's opening quote goes with the key.
            kept.push_str(text[copied..at].trim_end_matches(['"', '\'']));
            copied = text.len() - rest.len();
            kept.push(WALL);
            kept.extend(text[at..copied].matches('\n'));
            break;
        }
    }
    let claim = best.map(|(_, value)| value.to_ascii_uppercase());
    (if copied == 0 { text } else { (kept + &text[copied..]).into() }, claim)
}

/// If `text` reads `word: value`, the value and the text after it.
fn value_after<'a>(word: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = text.get(word.len()..).filter(|_| text[..word.len()].eq_ignore_ascii_case(word))?;
    let rest = rest.trim_start_matches(['"', '\'', ' ']);
    let rest = rest.strip_prefix([':', '=']).or((word == CLAIMS[0]).then_some(&text[word.len()..]))?;
    let rest = rest.trim_ascii_start();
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
