//! Cuts a text into lines, and tells what each is made of.

use super::Strings;
use super::alphabet::{Alphabet, Count, is_separator};
use super::clean::WALL;
use crate::{Result, error::refuse};

/// Stands where a literal or a stated answer stood.
pub const TAKEN: char = '\u{b}';
/// The gap of a line that a wall parts from the line before.
pub const APART: usize = usize::MAX / 2;
/// Room for a long file of tests.
pub const MAX_LINES: usize = 100_000;

/// A line that holds something, or the part of one between two walls.
pub struct Line<'a> {
    pub number: usize,
    pub at: usize,
    /// How many empty lines stand before it.
    pub gap: usize,
    pub text: &'a str,
    /// A quote mark, a bullet, a row number or a label. Only its neighbours tell whether it is a typo.
    pub margin: &'a str,
    pub body: &'a str,
    pub alphabet: &'static Alphabet,
    pub count: Count,
    /// Whether any of it has been read.
    pub is_used: bool,
}

pub fn split(text: &str, first_line: usize) -> Result<Vec<Line<'_>>> {
    let (mut lines, mut gap, mut at) = (Vec::new(), 0, 0);
    for (number, whole) in (first_line..).zip(text.split('\n')) {
        let is_used = whole.contains(TAKEN);
        for (index, text) in whole.split([WALL, TAKEN]).enumerate() {
            gap = if index > 0 { APART } else { gap };
            let is_leftover = is_used && matches!(trim(text, " \t,;|`"), "" | "." | ">");
            if is_leftover || trim(text, " ").is_empty() {
                gap += 1;
            } else if lines.len() < MAX_LINES {
                let body = without_margin(text);
                let margin = text.part(..text.len() - body.len());
                let (margin, (alphabet, count)) = (margin.trim_ascii(), Alphabet::of(body));
                lines.push(Line { number, at, gap, text, margin, body, alphabet, count, is_used });
                gap = 0;
            } else {
                refuse!(TooManyParts);
            }
            at += text.len() + 1;
        }
    }
    Ok(lines)
}

fn without_margin(line: &str) -> &str {
    let (head, rest) = line.trim_start_matches(' ').split_at_any(&[' ', '\t', ',', ';']).unwrap_or_default();
    let is_one_row = rest.len() > 1 && Alphabet::of(rest).1.known == rest.len();
    // Before spaced cells, `>` would be a cell itself.
    let is_one_word = rest.chars().nth(1).is_some() && !trim(rest, " ").holds_any(&[' ', '\t']);
    let is_mark = is_one_word && matches!(head, ">" | "-" | "*" | "•" | "#" | "//");
    let is_margin = is_mark || (number(trim(head, ":).|")).is_some());
    match line.split_at_any(&[':', '=']) {
        _ if is_margin && (is_one_row || !line.holds_any(&['\t', ',', ';'])) => rest.after_all("| "),
        Some((name, rest)) if number(trim(name, " ")).is_some() || Alphabet::of(name).1.letters > 1 => rest,
        _ => line,
    }
}

pub fn is_one_of(words: &str, word: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

pub fn trim<'a>(text: &'a str, characters: &str) -> &'a str {
    text.trim_matches(|character| characters.holds(character))
}

/// Whether `text` reads as a title or a note: a phrase, or a word with a capital.
pub fn is_phrase(text: &str) -> bool {
    let (text, count) = (text.trim_ascii(), Alphabet::of(text).1);
    let is_name = matches!(text.as_bytes(), [b'A'..=b'Z' | 0x80.., _, _, _, ..]);
    count.letters > 1 && ((is_name && count.known < 2 * count.letters) || text.holds_any(&[' ', ':', '=']))
}

/// The numbers on a short line that holds nothing else.
pub fn numbers(text: &str) -> Option<Vec<usize>> {
    let parts = text.split(|part| is_separator(part) || "x×".holds(part)).filter(|part| !part.is_empty());
    (text.len() < 99).then(|| parts.map(number).collect::<Option<Vec<_>>>())?.filter(|all| !all.is_empty())
}

pub fn number(digits: &str) -> Option<usize> {
    digits.parse::<u32>().ok().map(|number| number as usize)
}

/// The number in the label of a row or a column, such as `2`, `2:` or `row 2`.
pub fn label(text: &str) -> Option<usize> {
    let text = Some(text).filter(|text| text.len() < 16)?;
    let text = text.strip_suffix([':', ')', '.', '|', ',', ';']).unwrap_or(text);
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, digits) = (text.part(..letters), text.part(letters..));
    number(trim(digits, " _")).filter(|_| is_one_of(" r c x y row col column line", name))
}

/// Whether `labels` count up by one, as `0 1 2` and `A B C` do.
pub fn count_up(labels: &[&str]) -> bool {
    let digit = |sum, letter: u8| letter.is_ascii_alphabetic().then(|| 26 * sum + usize::from(letter & 31));
    let is_lettered = labels.first().is_some_and(|first| is_one_of("a", first));
    let value = |text: &&str| if is_lettered { text.bytes().take(3).try_fold(0, digit) } else { label(text) };
    let Some(first) = labels.first().and_then(value) else { return false };
    labels.iter().enumerate().all(|(index, text)| value(text) == first.checked_add(index))
}
