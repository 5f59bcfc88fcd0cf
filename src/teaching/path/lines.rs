//! Picks the positions out of a program's output.

use crate::marbles::WHITE;
use crate::{Game, Grid, Position};

/// Labels that leave no doubt. `x` and `y` are not among them, since programs use them both ways round.
const ROW: &[&str] = &["r", "row"];
const COLUMN: &[&str] = &["c", "col", "column"];
const TIME: &[&str] = &["t", "time", "sec", "second", "seconds", "step", "steps", "move", "moves"];

/// The positions in `text`, in order.
///
/// They all come from one print statement, so they share their words, as `r=1 c=2` and `r=1 c=3` do.
/// A stray line that also holds numbers has other words, and is outvoted.
pub fn points(grid: &Grid, text: &str) -> Vec<Position> {
    let text = without_colours(text);
    let found: Vec<_> = text.lines().filter_map(|line| point(grid, line.trim())).collect();
    let (mut usual, mut lead) = ("", 0);
    for &(_, line) in &found {
        if lead == 0 {
            usual = line;
        }
        lead += if words(line).eq(words(usual)) { 1 } else { -1 };
    }
    let usual: Vec<_> = words(usual).collect();
    found.iter().filter(|(_, line)| words(line).eq(usual.iter().copied())).map(|&(point, _)| point).collect()
}

/// Node writes a number to a terminal as `␛[33m7␛[39m`, and a saved log keeps that.
fn without_colours(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest))).collect()
}

/// A line's position, and the text whose words tell its kind of line.
fn point<'a>(grid: &Grid, line: &'a str) -> Option<(Position, &'a str)> {
    let mut numbers: Vec<_> = numbers(line).collect();
    let is_among = |label: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(label));
    let named = |names| numbers.iter().find(|(label, _)| is_among(label, names)).map(|&(_, number)| number);
    let is_of_ships = grid.game() == Game::Ships;
    if is_of_ships && let (Some(row), Some(col)) = (named(ROW), named(COLUMN)) {
        return Some((Position { row, col }, line));
    }
    if numbers.len() > 1 + usize::from(is_of_ships) {
        numbers.retain(|(label, _)| !is_among(label, TIME));
    }
    match (grid.game(), &numbers[..]) {
        (Game::Ships, &[(_, row), (_, col)]) => Some((Position { row, col }, line)),
        (Game::Marbles, &[(_, col)]) => Some((Position { row: 0, col }, line)),
        (Game::Marbles, []) => Some((Position { row: 0, col: white_in(grid, line)? }, "row")),
        _ => None,
    }
}

/// Where white is in a whole row, which may be printed as a list.
fn white_in(grid: &Grid, line: &str) -> Option<i32> {
    let row: Vec<_> = line.bytes().filter(|byte| !b" ,'\"[]".contains(byte)).collect();
    let is_row = row.len() == grid.cols() && row.iter().all(|symbol| grid.game().symbols().contains(symbol));
    row.iter().rposition(|&symbol| symbol == WHITE).filter(|_| is_row).map(|cell| cell as i32)
}

/// The whole numbers in a line, each with the word before it. One that is too large is as far off the board as can be.
fn numbers(line: &str) -> impl Iterator<Item = (&str, i32)> {
    line.split(|part: char| !part.is_ascii_digit() && part != '-').filter_map(|word| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_number = !digits.is_empty() && !digits.contains('-');
        let size = digits.parse::<u32>().unwrap_or(u32::MAX).min(i32::MAX as u32) as i32;
        is_number.then(|| {
            let before = &line[..word.as_ptr().addr() - line.as_ptr().addr()];
            let before = before.trim_end_matches(|part: char| !part.is_ascii_alphanumeric());
            let label = &before[before.trim_end_matches(|part: char| part.is_ascii_alphabetic()).len()..];
            (label, if digits.len() < word.len() { -size } else { size })
        })
    })
}

/// The letters of a line. A `v` is left out, since it may be the ship that is printed with its position.
fn words(line: &str) -> impl Iterator<Item = u8> {
    line.bytes().filter(|&byte| byte.is_ascii_alphabetic() && byte != b'v')
}
