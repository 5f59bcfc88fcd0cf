//! The numbers around a board in judge input: its size above it, and its answer below.

use super::alphabet::is_separator;
use super::lines::Line;
use crate::error::refuse;
use crate::wording::counted;
use crate::{Grid, Result};

/// Checks the numbers above the board, as in judge input. Returns whether there are any.
pub fn check_stated_size(above: &[Line], grid: &Grid) -> Result<bool> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_ruler = |line: &Line| {
        let digits: String = line.text.chars().filter(char::is_ascii_digit).collect();
        let counts_from = |first: usize| {
            let numbers = || (first..first + cols).map(|number| number.to_string());
            digits == numbers().collect::<String>()
                || digits.chars().eq(numbers().filter_map(|mut number| number.pop()))
        };
        cols > 2 && digits.len() >= cols && (counts_from(0) || counts_from(1))
    };
    let mut stated = Vec::new();
    let mut line = 0;
    for (found, number) in above
        .iter()
        .filter(|line| !is_ruler(line))
        .filter_map(|line| Some((numbers(line.text)?, line.number)))
    {
        stated.extend(found);
        line = number;
    }
    let fits = |size: &[usize]| size == [rows] || size == [rows, cols] || (rows == 1 && size == [cols]);
    let promise = match stated[..] {
        [] => return Ok(false),
        ref size if fits(size) => return Ok(true),
        // The number of test cases comes first.
        [1, ref size @ ..] if fits(size) => return Ok(true),
        [promised] | [promised, _] | [1, promised, _] if promised != rows => (counted(promised, "row"), rows),
        [_, promised] | [1, _, promised] => (counted(promised, "column"), cols),
        _ => refuse!(StrayNumbers, rows, cols; line = line),
    };
    refuse!(WrongSize, promise.0, promise.1; line = line)
}

/// The answer that judge files put under the board.
pub fn number_below(
    below: &[Line],
    last_row: &Line,
    width: usize,
    size_is_stated: bool,
) -> Result<Option<String>> {
    let Some(line) = below.first() else { return Ok(None) };
    let Some(found) = numbers(line.text) else { return Ok(None) };
    let touches = line.number == last_row.number + 1 && line.section == last_row.section;
    if touches && !size_is_stated && line.text.bytes().filter(u8::is_ascii_digit).count() == width {
        refuse!(DigitsAsRow; line = line.number);
    }
    Ok(if let [answer] = found[..] { Some(answer.to_string()) } else { None })
}

pub fn numbers(text: &str) -> Option<Vec<usize>> {
    let parts = text.split(|c| is_separator(c) || matches!(c, 'x' | '×')).filter(|part| !part.is_empty());
    let numbers: Vec<_> =
        parts.map(|part| Some(part.parse::<u32>().ok()? as usize)).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}
