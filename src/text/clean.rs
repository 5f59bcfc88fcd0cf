//! Undoes what editors, web pages and chats do to text. Line numbers stay as they were.

use super::Strings;

/// Stands where a code fence stood. No board reaches across one.
pub const WALL: char = '\u{c}';

const FENCES: [&str; 8] = ["```", "~~~", "\"\"\"", "'''", "<pre>", "</pre>", "<code>", "</code>"];
const BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];
const ENTITIES: [(&str, char); 5] = [("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
const IS_PLAIN: [bool; 256] = crate::grid::byte_set(b"<>^v.WB-\n");

pub fn clean(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| IS_PLAIN[usize::from(byte)]);
    let (mut cleaned, mut rest) = if is_plain { (text.into(), "") } else { (String::new(), text) };
    while let Some(first) = rest.chars().next() {
        let (meant, after) = unescape(rest).unwrap_or((first, rest.part(first.len_utf8()..)));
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
    cleaned
}

/// If `text` starts with a longer spelling of one character: that character, and the text after it.
fn unescape(text: &str) -> Option<(char, &str)> {
    match text.as_bytes()[0] {
        b'\r' => text.strip_prefix("\r\n").map(|rest| ('\n', rest)),
        b'&' => entity(text.part(1..)),
        // JSON's `\u003e` and Markdown's `\>`.
        b'\\' if text.starts_with("\\u") => Some((code_point(text.get(2..6)?, 16)?, text.part(6..))),
        b'\\' => Some((text.part(1..).chars().next().filter(|&next| "<>^.-".holds(next))?, text.part(2..))),
        b'<' if text.starts_with("<b") => BREAKS.iter().find_map(|tag| Some(('\n', text.strip_prefix(tag)?))),
        b'"' if text.starts_with("\"\"\"\"") => Some(('"', text.trim_start_matches('"'))),
        b'<' | b'`' | b'~' | b'"' | b'\'' => {
            let rest = FENCES.iter().find_map(|fence| text.strip_prefix(fence))?;
            // A language's name may follow a fence. With a `v` in front it may be a row, so it stays.
            let after = rest.trim_start_matches(|letter: char| letter.is_ascii_lowercase() || letter == '+');
            let is_name = after.starts_with(['\r', '\n']) && !rest.starts_with('v');
            Some((WALL, if is_name && text.starts_with(['`', '~']) { after } else { rest }))
        }
        _ => None,
    }
}

fn entity(text: &str) -> Option<(char, &str)> {
    let text = text.after_all("amp;");
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let name = text.part(..end);
    let meant = match name.as_bytes() {
        [b'#', b'x', ..] => code_point(name.part(2..), 16),
        [b'#', ..] => code_point(name.part(1..), 10),
        _ => ENTITIES.iter().find(|entity| entity.0 == name).map(|entity| entity.1),
    };
    Some((meant?, text.part(end + 1..)))
}

fn code_point(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
