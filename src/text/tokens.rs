//! Cuts a text into strings, brackets and words, as most languages would. Prose passes unharmed.

use super::Strings;
use super::{alphabet::Alphabet, lines::TAKEN, lines::is_one_of};
use crate::{Result, error::refuse, limits};
use Kind::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Open,
    Close,
    Comma,
    Quoted,
    LoneQuote,
    Number,
    Cells,
    Word,
    Sign,
    /// An end of the text, a fence, or what has been read already.
    #[default]
    Wall,
}

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without the quotes, for a string.
    pub text: &'a str,
    /// The offsets of its start and its end.
    pub at: usize,
    pub end: usize,
    pub line: usize,
    /// Whether no space parts it from the token before.
    pub is_glued: bool,
    /// The indexes of the bracket that matches this one, and of the bracket that is open here, or 0.
    pub partner: usize,
    pub parent: usize,
}

/// This many walls stand at either end, so that every token has neighbours to look at.
pub const EDGE: usize = 4;
const ENDS_A_WORD: [bool; 256] = crate::grid::byte_set(b" \t\n\x0c()[]{},\"'`:;=+*|#/");

// These are called in many places, and inlining them only makes the wasm modules larger.
impl Token<'_> {
    #[inline(never)]
    pub fn is_wide(&self) -> bool {
        self.text.chars().nth(1).is_some()
    }

    /// Whether it is one of the spaced `words`, and no string.
    #[inline(never)]
    pub fn is(&self, words: &str) -> bool {
        self.kind != Quoted && is_one_of(words, self.text)
    }
}

/// Turns `tokens` into walls, and strikes them out of `rest`, whose offsets and lines stay as they were.
pub fn strike(tokens: &mut [Token], rest: &mut [u8]) {
    let span = &mut rest[tokens[0].at..tokens[tokens.len() - 1].end];
    span.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = TAKEN as u8);
    tokens.iter_mut().for_each(|token| token.kind = Wall);
}

pub fn scan(text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = vec![Token::default(); EDGE];
    let (mut at, mut line, mut parent) = (0, 1, 0);
    while at < text.len() {
        let (kind, length) = next(text.part(at..), parent > 0);
        let (start, first_line, index, last) = (at, line, tokens.len(), tokens[tokens.len() - 1]);
        at += length;
        line += text.part(start..at).bytes().filter(|&byte| byte == b'\n').count();
        let Some(kind) = kind else { continue };
        let text = if kind == Quoted { text.part(start + 1..at - 1) } else { text.part(start..at) };
        let closes = matches!((tokens[parent].text, text), ("(", ")") | ("[", "]") | ("{", "}"));
        // A lone quote or bracket is harmless only in prose, as in `1)`.
        let follows_item = matches!(last.kind, Quoted | Comma | Close);
        let is_lost = kind == LoneQuote && (parent > 0 || follows_item || last.kind == Cells);
        let is_glued = last.end == start && last.kind != Wall;
        tokens.push(Token { kind, text, at: start, end: at, line: first_line, is_glued, partner: 0, parent });
        match kind {
            _ if index > 4 * limits::MAX_CELLS => refuse!(TooManyParts),
            _ if is_lost => refuse!(LostQuote; line = line),
            Cells | Comma if last.kind == LoneQuote => refuse!(LostQuote; line = line),
            Close if closes => (tokens[parent].partner, tokens[index].partner) = (index, parent),
            Close if follows_item => refuse!(StrayBracket, text; line = line),
            Open => parent = index,
            _ => {}
        }
        parent = if kind == Close && closes { tokens[parent].parent } else { parent };
    }
    tokens.resize(tokens.len() + EDGE, Token { at, end: at, line: line + 1, ..tokens[0] });
    Ok(tokens)
}

/// The kind and length of the token that starts `text`. Spaces, comments and string prefixes have no kind.
fn next(text: &str, in_brackets: bool) -> (Option<Kind>, usize) {
    let bytes = text.as_bytes();
    // In `#>v",` the mark is a mistyped quote.
    let ends_plainly = || bytes.iter().take(80).find(|byte| b"\n\"'],".contains(byte)) == Some(&b'\n');
    let comment = || (None, text.find('\n').unwrap_or(text.len()));
    match bytes {
        [b' ' | b'\t' | b'\n', ..] | [b'r' | b'b' | b'u' | b'L' | b'@', b'"' | b'\'', ..] => (None, 1),
        [b'/', b'*', ..] if in_brackets => (None, text.offset_of("*/").map_or(text.len(), |end| end + 2)),
        [b'/', b'/', ..] | [b'#', b' ', ..] if in_brackets => comment(),
        [b'#', ..] if in_brackets && ends_plainly() => comment(),
        [b'(' | b'[' | b'{', ..] => (Some(Open), 1),
        [b')' | b']' | b'}', ..] => (Some(Close), 1),
        [b',', ..] => (Some(Comma), 1),
        [b'\x0c', ..] => (Some(Wall), 1),
        [b'=', ..] | [b'!', b'=', ..] => (Some(Sign), text.len() - text.part(1..).after_all("=").len()),
        [quote @ (b'"' | b'\'' | b'`'), ..] => {
            // Only rows span lines. Any other string that seems to has lost a quote.
            let are_rows =
                |inside: &str| !inside.holds_any(&[',', '[']) && Alphabet::of(inside).1.letters < 2;
            let inside = text.part(1..).split_once(*quote as char).map(|parts| parts.0);
            match inside.filter(|inside| !inside.contains('\n') || are_rows(inside)) {
                // Markdown puts backticks around code.
                None if *quote == b'`' => (None, 1),
                Some(code) if *quote == b'`' && code.holds_any(&['"', '\'', '[']) => (None, 1),
                Some(inside) => (Some(Quoted), inside.len() + 2),
                None => (Some(LoneQuote), 1),
            }
        }
        _ if ENDS_A_WORD[usize::from(bytes[0])] => (Some(Sign), 1),
        _ => {
            let length = (1..text.len()).find(|&at| ends_word(bytes, at)).unwrap_or(text.len());
            let kind = match Alphabet::of(text.part(..length)).1 {
                _ if bytes[0].is_ascii_digit() => Number,
                count if count.is_pure() => Cells,
                count if count.letters > 0 && count.total() > 1 => Word,
                _ => Sign,
            };
            (Some(kind), length)
        }
    }
}

/// `Elly's`, `String::from` and `1,275` are one word each.
fn ends_word(text: &[u8], at: usize) -> bool {
    match text[at - 1..] {
        [b'a'..=b'z' | b'I', b'\'', b'a'..=b'z', ..] | [b':', b':', ..] | [_, b':', b':', ..] => false,
        [b's', b'\'', b' ', ..] | [b'0'..=b'9', b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => false,
        _ => ENDS_A_WORD[usize::from(text[at])],
    }
}
