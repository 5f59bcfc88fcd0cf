//! Random boards in random forms, with and without a slip. `READER_ROUNDS` sets how many.

use super::writer::{self, CELL, Marked, SYNTAX};
use crate::support::{Dice, rows};
use ships_and_marbles::{Grid, text};

const TYPOS: &str = "xo06#*_?é/A!~+=:)[";
const CHANGES: &str = "()[]{}\"',;:.|x0 \t";

/// Fails with the shortest of the texts in which `fault` finds one.
fn check(seed: u64, fault: impl Fn(&Grid, Marked, &mut Dice) -> Option<String>) {
    let rounds = std::env::var("READER_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut dice = Dice::new(seed);
    let round = |_| {
        let board = dice.any_board(6);
        fault(&board, writer::write(&board, &mut dice), &mut dice)
    };
    let mut faults: Vec<_> = (0..rounds).filter_map(round).collect();
    let count = faults.len();
    faults.sort_by_key(String::len);
    faults.dedup();
    faults.truncate(40);
    assert!(faults.is_empty(), "{count} of {rounds}:\n{}", faults.join("\n"));
}

#[test]
fn a_board_in_any_form_reads_back_the_same_and_with_no_answer() {
    check(43, |board, written, _| match text::read(&written.text()) {
        Ok(reading) if reading.grid == *board && reading.claim.is_none() => None,
        other => Some(format!(
            "{:?}: {:?}",
            written.text(),
            other.map(|reading| (rows(&reading.grid), reading.claim)).map_err(|error| error.to_string())
        )),
    });
}

#[test]
fn after_one_slip_a_board_reads_the_same_or_is_refused() {
    check(44, |board, written, dice| {
        let text = slip(board, written, dice)?;
        let entries = text::read_all(&text).ok()?;
        let boards: Vec<_> = entries.iter().map(|entry| rows(&entry.reading.grid)).collect();
        (boards != [rows(board)]).then(|| format!("{text:?}: {boards:?} for {:?}", rows(board)))
    });
}

/// The text with a mistyped cell, or with a lost or changed bracket, quote or separator.
fn slip(board: &Grid, Marked(mut text): Marked, dice: &mut Dice) -> Option<String> {
    let places: Vec<_> = text.match_indices([CELL, SYNTAX]).map(|(at, _)| at).collect();
    let at = dice.pick(&places);
    let is_cell = text[at..].starts_with(CELL);
    let old = text[at + 1..]
        .chars()
        .next()
        .filter(|&old| !is_cell || !(old.is_ascii_control() || old == ' ' || old == '`'));
    let choices: Vec<_> = if is_cell { TYPOS } else { CHANGES }.chars().collect();
    let new = (is_cell || dice.below(3) > 0).then(|| dice.pick(&choices));
    // One row has no other to show its width. What is left of it is a clean text of another board.
    let is_separator = old.is_some_and(|old| ",;|\t".contains(old));
    if board.rows() == 1
        && is_separator
        && new.is_none_or(|new| ". \t,;|\"".contains(new))
        && !text.contains(['[', '(', '{'])
    {
        return None;
    }
    // The same goes for a blank row of two cells at the top or the bottom, which turns into an empty line.
    let is_edge_row_blank = [0, board.cells().len() - board.cols()]
        .iter()
        .any(|&start| board.cells()[start..].starts_with(b".."));
    if board.cols() == 2 && is_edge_row_blank && is_separator && new.is_none_or(|new| new == ' ') {
        return None;
    }
    text.replace_range(at + 1..at + 1 + old.map_or(0, char::len_utf8), &String::from_iter(new));
    Some(Marked(text).text())
}
