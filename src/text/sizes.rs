//! The numbers around boards in judge input: a size above each, and its answer below.

use super::{entry::Entry, lines::Line, lines::numbers};
use crate::{Result, error::refuse, wording::counted};

/// Goes from the last board to the first, so that the size of one is never the answer of another.
pub fn check(lines: &mut [Line], found: &mut [Entry]) -> Result<()> {
    let cases = found.len();
    for (index, board) in found.iter_mut().enumerate().rev() {
        let (rows, cols) = (board.reading.grid.rows(), board.reading.grid.cols());
        let (above, below) = lines.split_at_mut(lines.partition_point(|line| line.number < board.lines.0));
        let above = above.iter_mut().rev().take_while(|line| !line.is_used);
        let mut above = above.map_while(|line| Some((numbers(line.text)?, line)));
        let (mut size, mut line) = (Vec::new(), 0);
        if let Some((last, stated)) = above.next() {
            (size, line, stated.is_used) = (last, stated.number, true);
        }
        // A number above that is the count of rows, unless it counts the cases or answers the one before.
        if let (Some((first, stated)), &[second]) = (above.next(), &size[..])
            && ((first == [rows] && second == cols) || (index == 0 && first != [cases]))
        {
            (size, stated.is_used) = (vec![first[0], second], true);
        }
        match size[..] {
            [only] if rows == 1 && (only == cols || (only == cases && board.is_bare)) => {}
            [other, ..] if other != rows => refuse!(WrongSize, counted(other, "row"), rows; line = line),
            [_, other] if other != cols => refuse!(WrongSize, counted(other, "column"), cols; line = line),
            [_, _, _, ..] => refuse!(StrayNumbers, rows, cols; line = line),
            _ => {}
        }
        let next = below.partition_point(|line| line.number <= board.lines.1);
        let Some(next) = below.get_mut(next) else { continue };
        let Some(&[answer]) = numbers(next.text).as_deref() else { continue };
        if size.is_empty() && board.is_bare && next.gap == 0 && next.count.total() == cols {
            refuse!(DigitsAsRow; line = next.number);
        } else if !size.is_empty() && !next.is_used {
            (board.reading.claim, next.is_used) = (Some(answer.to_string()), true);
        }
    }
    Ok(())
}
