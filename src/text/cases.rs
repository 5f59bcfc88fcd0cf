//! Merges the repeats of a board, and gives each board its stated results and its skipped lines.

use super::{answers::Role, answers::Stated, entry::Entry, lines::Line};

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
        reading.claim = claim.filter(fits).map(|claim| claim.to_ascii_uppercase());
        reading.printed = only(&[Role::Printed]).or(output).or(failure).flatten().cloned();
    }
    for line in lines.iter().filter(|line| !line.is_used) {
        let index = entries.partition_point(|entry| entry.lines.0 < line.number).max(1) - 1;
        entries[index].skipped.push(line.number);
    }
    entries
}
