//! Matches what a student says their program printed.

use super::{NEVER_ENDS, OFF_THE_BOARD};
use crate::{Grid, text};

/// How students report the two results that a program does not print.
const SYMPTOMS: [(&str, &str); 2] = [
    (
        NEVER_ENDS,
        "NEVER LOOP HANG HUNG FOREVER TLE TIMEOUT TIMEDOUT TIMELIMIT INFINITE OVERFLOW RECURSION FREEZE",
    ),
    (OFF_THE_BOARD, "OFF BOUNDS RANGE INDEX SEGFAULT SEGMENTATION CRASH"),
];

/// Whether what a student says their program `printed` on `grid` is this `result`.
pub fn is_same_result(grid: &Grid, printed: &str, result: &str) -> bool {
    let value = text::read_printed(printed);
    let Some((_, words)) = SYMPTOMS.iter().find(|symptom| symptom.0 == result) else {
        return value == result;
    };
    // A program that lets white leave may also print the row without it.
    let is_row_without_white = result == OFF_THE_BOARD
        && value
            .strip_prefix(grid.game().empty() as char)
            .is_some_and(|rest| rest.as_bytes() == &grid.cells()[1..]);
    let mut printed = printed.to_ascii_uppercase();
    printed.retain(|letter| letter != ' ');
    is_row_without_white || words.split(' ').any(|word| printed.contains(word))
}
