//! Undoes what editors, web pages and chats do to text. Line numbers stay as they were.

use super::WALL;
use crate::grid::byte_set;
use std::borrow::Cow;

const FENCES: [&str; 4] = ["```", "~~~", "\"\"\"", "'''"];
const MARKUP: [(&str, char); 7] = [
    ("<br>", '\n'),
    ("<br/>", '\n'),
    ("<br />", '\n'),
    ("<pre>", WALL),
    ("</pre>", WALL),
    ("<code>", WALL),
    ("</code>", WALL),
];
const ENTITIES: [(&str, char); 5] = [("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];

const IS_PLAIN: [bool; 256] = byte_set(b"<>^v.WB-\n");

pub fn clean(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| IS_PLAIN[usize::from(byte)]) {
        return text.into();
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (meant, after) = unescape(rest).unwrap_or((first, &rest[first.len_utf8()..]));
        rest = after;
        match meant {
            '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            // Marks that take no room: byte order, direction, joiners, emoji style, DOS's end of file.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            '\u{fe0e}' | '\u{fe0f}' | '\u{ad}' | '\u{1a}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => cleaned.push(' '),
            '“' | '”' | '„' => cleaned.push('"'),
            '‘' | '’' => cleaned.push('\''),
            '…' => cleaned.push_str("..."),
            '！'..='～' => cleaned.push((meant as u32 - '！' as u32 + '!' as u32) as u8 as char),
            _ => cleaned.push(meant),
        }
    }
    cleaned.into()
}

/// If `text` starts with a longer spelling of one character: that character, and the text after it.
fn unescape(text: &str) -> Option<(char, &str)> {
    match text.as_bytes()[0] {
        b'\r' => text.strip_prefix("\r\n").map(|rest| ('\n', rest)),
        b'&' => entity(&text[1..]),
        b'\\' => backslash(&text[1..]),
        b'<' => MARKUP.iter().find_map(|&(tag, meant)| Some((meant, text.strip_prefix(tag)?))),
        b'`' | b'~' | b'"' | b'\'' => {
            let rest = FENCES.iter().find_map(|fence| text.strip_prefix(fence))?;
            Some((WALL, if text.starts_with(['`', '~']) { skip_language(rest) } else { rest }))
        }
        _ => None,
    }
}

fn entity(mut text: &str) -> Option<(char, &str)> {
    while let Some(rest) = text.strip_prefix("amp;") {
        text = rest;
    }
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let name = &text[..end];
    let meant = match (name.strip_prefix("#x"), name.strip_prefix('#')) {
        (Some(hex), _) => code_point(hex, 16),
        (_, Some(decimal)) => code_point(decimal, 10),
        _ => ENTITIES.iter().find(|entity| entity.0 == name).map(|entity| entity.1),
    };
    Some((meant?, &text[end + 1..]))
}

/// JSON's `\u003e` and Markdown's `\>`.
fn backslash(text: &str) -> Option<(char, &str)> {
    match *text.as_bytes().first()? {
        b'u' => Some((code_point(text.get(1..5)?, 16)?, &text[5..])),
        symbol @ (b'<' | b'>' | b'^' | b'.' | b'-') => Some((symbol as char, &text[1..])),
        _ => None,
    }
}

fn code_point(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}

/// Skips the name after a code fence. A name with a `v` in front may be a row, so it stays.
fn skip_language(text: &str) -> &str {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_lowercase() || letter == '+');
    if rest.starts_with(['\r', '\n']) && !text.starts_with('v') { rest } else { text }
}
