//! Cuts source code into its string literals and the code between them.

use crate::error::refuse;
use crate::{Result, limits};
use std::borrow::Cow;

pub struct Literal<'a> {
    pub text: Cow<'a, str>,
    pub line: usize,
    pub is_closed: bool,
    /// Whether a bracket is open where it stands.
    pub is_in_brackets: bool,
    /// Whether the brackets that are open there are all closed later.
    pub is_followed_by_closers: bool,
    /// The code between the literal before and this one, without comments and white space.
    pub before: String,
    /// Likewise, up to the next literal.
    pub after: String,
}

pub fn scan(text: &str) -> Result<Vec<Literal<'_>>> {
    let mut literals: Vec<Literal> = Vec::new();
    if !text.contains(['"', '\'', '`']) {
        return Ok(literals);
    }
    // With more quotes, one that seems to span lines has more likely lost its partner.
    let may_span_lines = ['"', '`'].map(|quote| (quote, text.matches(quote).count() == 2));
    let (mut rest, mut line, mut depth, mut settled) = (text, 1, 0_usize, 0);
    let (mut code, mut previous) = (String::new(), ' ');
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        match character {
            // The apostrophe in "Elly's" opens nothing.
            '"' | '`' | '\'' if character != '\'' || !previous.is_ascii_alphanumeric() => {
                let spans_lines = may_span_lines.contains(&(character, true));
                let inside = &rest[1..];
                let end =
                    inside.find(|c| c == character || (c == '\n' && !spans_lines)).unwrap_or(inside.len());
                let is_closed = inside[end..].starts_with(character);
                length += end + usize::from(is_closed);
                if literals.len() > 2 * limits::MAX_CELLS {
                    refuse!(TooManyStrings);
                }
                if let Some(last) = literals.last_mut() {
                    last.after.clone_from(&code);
                }
                let (text, before) = (unescape(&inside[..end]), std::mem::take(&mut code));
                literals.push(Literal {
                    text,
                    line,
                    is_closed,
                    is_in_brackets: depth > 0,
                    is_followed_by_closers: false,
                    before,
                    after: String::new(),
                });
            }
            '#' | '/' if depth > 0 && comment_length(rest) > 0 => length = comment_length(rest),
            ' ' | '\t' | '\n' => {}
            _ => {
                depth += usize::from(matches!(character, '{' | '[' | '('));
                depth = depth.saturating_sub(usize::from(matches!(character, '}' | ']' | ')')));
                code.push(character);
                if depth == 0 {
                    literals[settled..].iter_mut().for_each(|literal| literal.is_followed_by_closers = true);
                    settled = literals.len();
                }
            }
        }
        line += rest.as_bytes()[..length].iter().filter(|&&byte| byte == b'\n').count();
        (rest, previous) = (&rest[length..], character);
    }
    if let Some(last) = literals.last_mut() {
        last.after = code;
    }
    Ok(literals)
}

fn comment_length(code: &str) -> usize {
    match code.as_bytes() {
        [b'/', b'*', rest @ ..] => {
            rest.windows(2).position(|pair| pair == b"*/").map_or(code.len(), |end| end + 4)
        }
        [b'#', ..] | [b'/', b'/', ..] => code.find('\n').unwrap_or(code.len()),
        _ => 0,
    }
}

fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let escapes = [("\\\n", ""), ("\\r", ""), ("\\n", "\n"), ("\\t", "\t")];
    escapes.iter().fold(text.to_owned(), |text, (escape, meant)| text.replace(escape, meant)).into()
}
