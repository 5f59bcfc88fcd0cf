//! Understands what a student, or a test runner, says a program gave. Only whole words count.

use super::{NEVER_ENDS, OFF_THE_BOARD};
use crate::marbles::{EMPTY, WHITE};
use crate::{Game, Grid};

/// What [`read_printed`] gives for a program that does not finish.
pub const TIMEOUT: &str = "timeout";
/// What [`read_printed`] gives for a program that fails with an error.
pub const CRASH: &str = "crash";

/// Endless recursion is a timeout too, so these are looked for first.
const OF_TIMEOUTS: &str = "timeout,timeouts,time out,times out,timed out,timing out,time limit,tle,too slow,never ends,\
    never stops,never finishes,never returns,loops,infinite,endless,forever,hang,hangs,hung,freezes,froze,frozen,\
    recursion,stack overflow,call stack";
const OF_CRASHES: &str = "crash,crashes,crashed,error,exception,segfault,segmentation,sigsegv,out of bounds,out of range,\
    off the board";
/// A number beside one of these is a difference, as in "1 too small".
const OF_DIFFERENCES: &str = "too,off,less,more,short,than";
/// The value follows one of these where the text holds the right answer as well.
const BEFORE_VALUES: [&str; 8] = ["got", "received", "actual", "was", "gives", "gave", "prints", "printed"];

/// The value in a text such as `got 20`, or [`TIMEOUT`], or [`CRASH`]. `None` if the text names none, or several.
///
/// ```
/// use ships_and_marbles::{Game, mistakes::read_printed};
///
/// assert_eq!(read_printed(Game::Ships, "it changed to 20").unwrap(), "20");
/// assert_eq!(read_printed(Game::Ships, "it times out").unwrap(), "timeout");
/// assert_eq!(read_printed(Game::Ships, "a little too small"), None);
/// ```
pub fn read_printed(game: Game, text: &str) -> Option<String> {
    let words = words(text);
    let says = |phrases: &str| phrases.split(',').any(|phrase| words.contains(&format!(" {phrase} ")));
    match () {
        _ if says(OF_TIMEOUTS) => Some(TIMEOUT.into()),
        _ if says(OF_CRASHES) => Some(CRASH.into()),
        _ if says(OF_DIFFERENCES) => None,
        _ => value(game, text),
    }
}

/// Whether what a student says their program `printed` on `grid` is this `result`.
pub fn is_same_result(grid: &Grid, printed: &str, result: &str) -> bool {
    let Some(printed) = read_printed(grid.game(), printed) else { return false };
    // Where a bad index is no error, white is missing from the row, or stands just past its end.
    let has_lost_white = |row: &[u8]| {
        let row = row.strip_suffix(&[WHITE]).filter(|row| row.len() == grid.cols()).unwrap_or(row);
        row.strip_prefix(&[EMPTY]) == grid.cells().get(1..)
    };
    match result {
        NEVER_ENDS => printed == TIMEOUT,
        OFF_THE_BOARD => printed == CRASH || has_lost_white(printed.as_bytes()),
        _ => printed == result,
    }
}

/// The words in lower case, each between spaces. A name such as `IndexError` is two of them.
fn words(text: &str) -> String {
    let mut words = String::from(" ");
    let mut previous = b' ';
    for byte in text.bytes().chain(*b" ") {
        let begins_word = byte.is_ascii_uppercase() && previous.is_ascii_lowercase();
        if previous.is_ascii_alphabetic() && (begins_word || !byte.is_ascii_alphabetic()) {
            words.push(' ');
        }
        if byte.is_ascii_alphabetic() {
            words.push(byte.to_ascii_lowercase().into());
        }
        previous = byte;
    }
    words
}

fn value(game: Game, text: &str) -> Option<String> {
    let (mut values, mut is_announced) = (Vec::new(), false);
    for token in text.split(|part: char| !part.is_ascii_alphanumeric() && !"-.,".contains(part)) {
        let token = token.trim_end_matches(['.', ',']);
        match if game == Game::Ships { number(token) } else { row(token) } {
            Some(value) if is_announced => return Some(value),
            Some(value) => values.push(value),
            None => is_announced |= BEFORE_VALUES.iter().any(|word| word.eq_ignore_ascii_case(token)),
        }
    }
    values.pop().filter(|_| values.is_empty())
}

/// Reads `20`, `20s`, `20.0` and `10,029`.
fn number(token: &str) -> Option<String> {
    let token = token.strip_suffix('s').unwrap_or(token);
    let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
    let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
    let digits: String = whole.chars().filter(|&part| part != ',').collect();
    let number = digits.parse::<i64>().ok().filter(|_| is_grouped)?;
    Some(if fraction.bytes().all(|digit| digit == b'0') { number.to_string() } else { token.into() })
}

/// A row keeps its case, since a lower-case `w` is a wrong answer.
fn row(token: &str) -> Option<String> {
    let is_symbol = |byte: u8| Game::Marbles.symbols().contains(&byte.to_ascii_uppercase());
    (!token.is_empty() && token.bytes().all(is_symbol)).then(|| token.into())
}
