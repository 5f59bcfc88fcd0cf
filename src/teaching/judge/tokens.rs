//! Splits source code into words and signs, without its comments and strings.

use super::Language;

/// Each token is a slice of `text`.
pub fn tokens(text: &str, language: Language) -> Vec<&str> {
    let is_word =
        |letter: char| letter.is_ascii_alphanumeric() || "_$".contains(letter) || !letter.is_ascii();
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = if let Some(length) = skipped_length(rest, language) {
            length
        } else if first.is_whitespace() || first == '\u{feff}' {
            first.len_utf8()
        } else {
            // C++ writes a thousand as 1'000.
            let goes_on = |letter| is_word(letter) || (first.is_ascii_digit() && letter == '\'');
            let length = rest.find(|letter| !goes_on(letter)).unwrap_or(rest.len()).max(1);
            tokens.push(&rest[..length]);
            length
        };
        rest = &rest[length..];
    }
    tokens
}

/// The length of the comment, directive or string that `text` begins with.
fn skipped_length(text: &str, language: Language) -> Option<usize> {
    let own: &[_] = match language {
        Language::Python => &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")],
        Language::Java => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
        Language::Cpp => &[("//", "\n"), ("/*", "*/"), ("#", "\n")],
        Language::JavaScript => &[("//", "\n"), ("/*", "*/"), ("`", "`")],
    };
    if let Some((opening, closing)) = own.iter().find(|(opening, _)| text.starts_with(opening)) {
        let inside = text[opening.len()..].find(closing);
        return Some(inside.map_or(text.len(), |length| opening.len() + length + closing.len()));
    }
    let quote = text.bytes().next().filter(|byte| b"'\"".contains(byte))?;
    let mut is_escaped = false;
    // A string ends with its line, so that a quote in a regular expression does little harm.
    let inside = text.bytes().skip(1).position(|byte| {
        let ends = !is_escaped && (byte == quote || byte == b'\n');
        is_escaped = !is_escaped && byte == b'\\';
        ends
    });
    Some(inside.map_or(text.len(), |length| length + 2))
}
