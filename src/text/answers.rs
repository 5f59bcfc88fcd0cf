//! Finds the results that a text states: after a clear label, or in a comparison with the call.

use super::lines::{Line, is_one_of, number, trim};
use super::tokens::{EDGE, Kind::*, Token, strike};
use super::{Strings, reports::mentions};

/// What a stated result is. A label has the highest role of its words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    None,
    /// Compared with a call on a variable, so that it counts only if the text has one board.
    Indirect,
    /// The right answer, unless another is called right.
    Output,
    /// The right answer, unless the label also names the writer's program.
    Answer,
    /// What the writer's program gave.
    Printed,
    Right,
    /// An exception or a timeout, without a label.
    Failure,
    /// A test failed, so the right answer alone would look like a pass.
    Failed,
}

pub struct Stated {
    pub role: Role,
    pub value: String,
    pub at: usize,
}

const WORDS: [(Role, &str); 5] = [
    (Role::None, "the is i result value sample program code"),
    (Role::Output, "output"),
    (Role::Answer, "returns answer"),
    (Role::Printed, "my your actual received got but was found printed participant's"),
    (Role::Right, "expected correct right jury's"),
];
const CALLS: &str = "getMax get_max play";
const ASSERTIONS: &str = "assertEquals assertEqual assert_eq! equal strictEqual EXPECT_EQ ASSERT_EQ AreEqual";
const FAILURES: &str = "error:,exception:,exception in,exceeded,timed out,timeout,segmentation";
const FAILED_TESTS: &str = "assertionerror,wrong answer,failed,fail:";

/// Reads every stated result, and strikes it out.
pub fn take(text: &str, tokens: &mut [Token], rest: &mut [u8]) -> Vec<Stated> {
    let mut stated = Vec::new();
    for at in EDGE..tokens.len() - EDGE {
        if let Some((result, first, last)) = labelled(text, tokens, at).or_else(|| compared(tokens, at)) {
            stated.push(result);
            strike(&mut tokens[first..=last], rest);
        }
    }
    stated
}

fn role(token: &Token) -> Option<Role> {
    let role = |word| WORDS.iter().find(|(_, words)| is_one_of(words, word)).map(|(role, _)| *role);
    let words = Some(token.text).filter(|_| matches!(token.kind, Word | Quoted | Sign))?;
    words.split(['_', ' ']).try_fold(Role::None, |highest, word| Some(highest.max(role(word)?)))
}

/// The value after a label that starts at `start`, and the first and last token of both.
fn labelled(text: &str, tokens: &[Token], start: usize) -> Option<(Stated, usize, usize)> {
    let (Token { at, line, .. }, before) = (tokens[start], &tokens[start - 1]);
    let (mut end, mut highest) = (start, Role::None);
    while let Some(role) = role(&tokens[end]).filter(|_| tokens[end].line == line && end < start + 5) {
        (end, highest) = (end + 1, highest.max(role));
    }
    let (word, follows_word) = (&tokens[end - 1], before.kind == Word && !before.text.ends_with('.'));
    if highest == Role::None || (follows_word && before.line == line) || word.is("program code") {
        return None;
    }
    // `answer = 0` is code, and `Answer 2` may be a heading.
    let colons = if word.text == "answer" || word.text == "output" { ": * \u{c}" } else { ": * \u{c} =" };
    let first = end + tokens[end..end + 3].iter().take_while(|token| token.is(colons)).count();
    let (value, after, next) = (&tokens[first], &tokens[first + 1], &tokens[first + 2]);
    let is_alone = after.line > value.line || after.kind == Wall;
    let is_announced = if value.line > line { is_alone } else { first > end || !word.is("answer output") };
    let is_closed = after.is("; ) ] } ( | . s seconds seconds.") || (after.is(", *") && next.kind != Number);
    let is_whole = is_alone || is_closed || role(after).is_some() || (after.kind == Word && after.text < "a");
    let is_inline = tokens[end].is(":") && value.line == line;
    let (value, last) = match result(value).filter(|_| is_whole && is_announced) {
        Some(value) => (value, first),
        // What a program gave may be anything, and runs to the end of the line.
        None if highest == Role::Printed && is_inline && role(value) != Some(Role::Right) => {
            let last = first + tokens[first + 1..].iter().take_while(|token| token.line == line).count();
            (if last == first { value.text } else { text.part(value.at..tokens[last].end) }.into(), last)
        }
        None => return None,
    };
    let role = if highest == Role::Answer { Role::Right } else { highest };
    Some((Stated { role, value, at }, start - usize::from(before.kind == Comma), last))
}

/// The whole number or the row of marbles that a token is.
fn result(token: &Token) -> Option<String> {
    let text = token.text.strip_suffix(".0").or(token.text.strip_suffix('.')).unwrap_or(token.text);
    let text = if text.ends_with('>') { trim(text, "<>") } else { text };
    let is_row = !text.is_empty() && trim(text, "WwBb-").is_empty();
    if is_row { Some(text.into()) } else { Some(number(&text.replaced(",", ""))?.to_string()) }
}

/// The value that a call of `getMax` or `play` at `name` is said to equal, and its token twice.
fn compared(tokens: &[Token], name: usize) -> Option<(Stated, usize, usize)> {
    let last_name = |at: usize| tokens[at].text.rsplit(['.', ':', '>']).next().unwrap_or("");
    let is_call = |close: &usize| *close > name && is_one_of(CALLS, last_name(name));
    let close = Some(tokens[name + 1].partner).filter(is_call)?;
    // Steps back over a receiver, such as `new Game()`.
    let start = tokens[name].text.strip_prefix('.').map_or(name, |_| tokens[name - 1].partner.max(EDGE) - 1);
    let (start, call) = (start - usize::from(tokens[start - 1].is("new")), tokens[name].parent.max(1) - 1);
    let is_asserted = tokens[call].text.len() < 99 && is_one_of(ASSERTIONS, last_name(call));
    let equals = |at: usize| tokens[at].is("== ===") || (is_asserted && tokens[at].kind == Comma);
    // pytest explains a failure with `where 9 = getMax(…)`.
    let is_printed = tokens[start - 1].is("=") && tokens[start.max(3) - 3].is("where");
    let value =
        if is_printed || equals(start - 1) { start - 2 } else { equals(close + 1).then_some(close + 2)? };
    // Both sides must be whole, and not terms of a sum.
    let is_term = |side: &Token| side.line == tokens[value].line && side.is("+ - * / % not [");
    let is_direct = tokens[name..close].iter().take(16).any(|token| token.kind == Quoted);
    let role = if is_direct { Role::Right } else { Role::Indirect };
    let role = if is_printed { Role::Printed } else { role };
    let stated = Stated { role, value: result(&tokens[value])?, at: tokens[close].at };
    let is_whole = !is_term(&tokens[start.min(value) - 1]) && !is_term(&tokens[close.max(value) + 1]);
    (is_whole && (is_direct || close == name + 3)).then_some((stated, value, value))
}

/// A line that reports an exception, a timeout or a failed test.
pub fn failure(line: &Line) -> Option<Stated> {
    let text = line.text.trim_ascii().to_ascii_lowercase() + ":";
    let has = |list: &str| mentions(&text, list);
    let is_failure = !line.is_used && !has("assert,=") && has(FAILURES);
    let is_failed = has(FAILED_TESTS) || (text.starts_with("e  ") && has("assert"));
    let role = if is_failure { Role::Failure } else { is_failed.then_some(Role::Failed)? };
    Some(Stated { role, value: line.text.trim_ascii().into(), at: line.at })
}
