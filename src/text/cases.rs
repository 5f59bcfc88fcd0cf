//! Ties to each board what the text says about it, and merges the repeats of a board.

use super::{answers::Role, answers::Stated, entry::Entry, lines::Line, lines::numbers};
use crate::{Result, error::refuse, wording::counted};

/// Judge input has a size above each board, and its answer below. The last board goes first, so that the
/// size of one is never the answer of another.
pub fn take_numbers(lines: &mut [Line], found: &mut [Entry]) -> Result<()> {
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

pub fn gather(found: Vec<Entry>, stated: &[Stated], lines: &[Line]) -> Vec<Entry> {
    let (mut entries, mut results, mut places) = (Vec::<Entry>::new(), Vec::new(), Vec::new());
    for mut board in found {
        let is_repeat = |one: &Entry| one.digest == board.digest && one.reading.grid == board.reading.grid;
        let is_part = board.may_be_a_part && !board.reading.grid.game().is_one_row();
        let at = entries.iter().take_while(|one| !is_repeat(one) || (is_part && one.may_be_a_part)).count();
        places.push((board.at, at));
        results.push(Vec::new());
        results[at].extend(board.reading.claim.take().map(|claim| (Role::Right, claim)));
        entries.extend((at == entries.len()).then_some(board));
    }
    // An answer follows its board, unless the text starts with an answer and ends with a board.
    let answers = || stated.iter().filter(|one| matches!(one.role, Role::Output | Role::Right));
    let (first, last) = (places[0].0, places[places.len() - 1].0);
    let lead = usize::from(answers().any(|one| one.at < first) && answers().all(|one| one.at < last));
    for one in stated.iter().filter(|one| entries.len() == 1 || one.role != Role::Indirect) {
        let place = (places.partition_point(|place| place.0 < one.at) + lead).clamp(1, places.len()) - 1;
        results[places[place].1].push((one.role, one.value.clone()));
    }
    for (Entry { reading, .. }, results) in entries.iter_mut().zip(&results) {
        // The outer option is whether there is any, and the inner one whether it has no rival.
        let only = |roles: &[Role]| {
            let mut all = results.iter().filter(|one| roles.contains(&one.0)).map(|one| &one.1);
            all.next().map(|first| all.all(|rival| rival == first).then_some(first))
        };
        let claim = only(&[Role::Right, Role::Indirect]).or(only(&[Role::Output])).flatten();
        let output = only(&[Role::Output]).filter(|&output| claim.is_some() && output != claim);
        let failure = results.iter().find(|one| one.0 == Role::Failure).map(|one| Some(&one.1));
        let fits = |claim: &&String| claim.as_bytes()[0].is_ascii_digit() != reading.grid.game().is_one_row();
        reading.printed = only(&[Role::Printed]).or(output).or(failure).flatten().cloned();
        let is_told = reading.printed.is_some() || only(&[Role::Failed, Role::Printed]).is_none();
        reading.claim = claim.filter(fits).filter(|_| is_told).map(|claim| claim.to_ascii_uppercase());
    }
    for line in lines.iter().filter(|line| !line.is_used) {
        let index = entries.partition_point(|entry| entry.lines.0 < line.number).max(1) - 1;
        entries[index].skipped.push(line.number);
    }
    entries
}
