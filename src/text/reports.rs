//! Rewrites what tools put around code and boards, which would pass for ships. Line numbers stay as they were.

use super::lines::{MAX_LINES, is_one_of, number, trim};
use super::{Strings, alphabet::Alphabet, clean::WALL, table};

/// Stands for a line that is left, so that the account names it as skipped.
const NOTE: &str = "A note";

pub fn rewrite(text: &str) -> String {
    let mut lines = Vec::from_iter(text.splitn(MAX_LINES, '\n'));
    let is_report = mentions(text, "rror,Traceback (,warning:");
    let is_row = |line: &str| Alphabet::of(line).1.is_near();
    let mut is_session = false;
    for at in 1..lines.len() {
        let (above, line, below) = (lines[at - 1], lines[at], *lines.get(at + 1).unwrap_or(&""));
        is_session |= above.starts_with(">>> ") && has_words(above);
        let is_prompt = is_session && (line == ">>> " || (line == ">>>" && !is_row(above) && !is_row(below)));
        // pytest shows how two rows of marbles differ.
        let is_diff =
            line.strip_prefix("E  ").is_some_and(|rest| rest.trim_ascii().starts_with(['-', '+', '?']));
        if is_prompt || (is_diff && is_report && !line.contains('(')) {
            lines[at] = NOTE;
        } else if is_report && is_mark(line, above) && !is_row(below) {
            (lines[at - 1], lines[at]) = (if_it_has_a_board(above), NOTE);
        } else if let (Some((true, code)), Some((false, mark))) = (framed(above), framed(line))
            && (trim(mark, " -~\u{c}").starts_with('^') && !mark.contains('|') && has_words(code))
        {
            // The rest of a code frame is cut off, or belongs to other tests, but for the call's own variable.
            let start = (0..at).rfind(|&at| framed(lines[at]).is_none()).map_or(0, |at| at + 1);
            let variable = framed(lines[at.max(2) - 2]).filter(|before| mentions(before.1, "board = "));
            let frame = lines[start..].iter_mut().take_while(|line| framed(line).is_some());
            frame.for_each(|line| *line = NOTE);
            lines[at - 1] = if_it_has_a_board(code);
            if let Some((_, variable)) = variable.filter(|_| mentions(code, "(board)")) {
                lines[at.max(2) - 2] = variable;
            }
        }
    }
    label_tests(&lines)
}

#[inline(never)]
pub fn mentions(text: &str, phrases: &str) -> bool {
    phrases.split(',').any(|phrase| text.offset_of(phrase).is_some())
}

#[inline(never)]
fn has_words(line: &str) -> bool {
    Alphabet::of(line).1.letters > 1
}

/// Whether `line` points at a place in `code`, as `^` and `~~^^` do.
fn is_mark(line: &str, code: &str) -> bool {
    let is_code = || has_words(code) && (code.starts_with([' ', '\t']) || mentions(code, "(,[,;,="));
    let is_past_the_end =
        || line.len() > code.len() && line.ends_with(" ^") && Alphabet::of(code).1.foreign > 0;
    let is_drawn = trim(line, " \t^~\u{c}").is_empty() && line.contains('^');
    is_drawn && !code.ends_with(WALL) && (is_code() || is_past_the_end())
}

/// The strings in a program's own code, such as `"><^v"`, are no boards.
fn if_it_has_a_board(code: &str) -> &str {
    if mentions(code, "getMax(,get_max(,play(") { code } else { NOTE }
}

/// For a line behind a gutter, such as `> 4 | code`: whether it has a number, and the code.
fn framed(line: &str) -> Option<(bool, &str)> {
    let (gutter, code) = line.split_at_any(&['|'])?;
    let gutter = trim(gutter, " >");
    (gutter.is_empty() || number(gutter).is_some()).then_some((!gutter.is_empty(), code))
}

/// Joins `lines`. In a table of tests, each answer gets its heading as a label, and any names before go.
fn label_tests(lines: &[&str]) -> String {
    let (mut text, mut headings) = (String::new(), None);
    for &line in lines {
        let inner = trim(line, "| ");
        let mark = table::DELIMITERS.into_iter().find(|&mark| inner.holds(mark)).unwrap_or('\t');
        if let [names @ .., board, label] =
            &table::fields(if inner.len() < 99 { inner } else { "" }, mark)[..]
            && (is_one_of("board input", board) && is_one_of("expected answer output returns", label))
        {
            headings = Some((mark, names.len(), *label));
        } else if let Some((mark, names, label)) = headings.filter(|_| !table::is_rule(line))
            && let Some((row, value)) = inner.rsplit_once(mark)
        {
            let board = (0..names).fold(row, |row, _| row.split_at_any(&[mark]).map_or(row, |parts| parts.1));
            text = text + board + "\u{c}" + label + ": " + value;
        } else {
            headings = headings.filter(|_| !inner.is_empty());
            text += line;
        }
        text.push('\n');
    }
    text
}
