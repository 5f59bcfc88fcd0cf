//! Reads boards out of text as people paste it, and writes boards as text.
//!
//! Stated answers come out first, then strings and lists, and then tables and bare rows. Within a list or a
//! table nothing is skipped, so a slip there is an error. [`Entry::account`] names what was skipped outside.

#![warn(clippy::string_slice, reason = "`Strings::part` keeps the wasm modules smaller.")]

mod alphabet;
mod answers;
mod blocks;
mod cases;
mod cells;
mod clean;
mod entry;
mod lines;
mod lists;
mod literals;
mod reports;
mod strings;
mod table;
mod tokens;
mod write;

pub(crate) use alphabet::Alphabet;
pub use entry::{Entry, Reading};
pub(crate) use strings::Strings;
pub use write::{Form, write};

use crate::{Grid, Result, error::refuse, limits};
use {answers::Role, cells::Row};

/// Reads the one board in a text, of either game. A ship board may have no ship.
pub fn read(text: &str) -> Result<Reading> {
    Ok(only(read_all(text)?)?.reading)
}

pub(crate) fn only(mut entries: Vec<Entry>) -> Result<Entry> {
    match entries.len() {
        0 => refuse!(NoBoard),
        1 => Ok(entries.swap_remove(0)),
        2 => refuse!(SeveralBoards, "two"; line = entries[1].lines.0),
        count => refuse!(SeveralBoards, count; line = entries[1].lines.0),
    }
}

/// Reads all the different boards in a text, in order. There is at least one, and a slip in any refuses all.
pub fn read_all(text: &str) -> Result<Vec<Entry>> {
    limits::check_text_length(text.len())?;
    let text = reports::rewrite(&clean::clean(text));
    let (mut tokens, mut rest, mut found) = (tokens::scan(&text)?, text.as_bytes().to_vec(), Vec::new());
    let mut stated = answers::take(&text, &mut tokens, &mut rest);
    literals::take(&mut tokens, &mut rest, &mut found)?;
    let (mut lines, mut bare) = (lines::split(str::from_utf8(&rest).unwrap_or_default(), 1)?, Vec::new());
    blocks::read(&mut lines, found.is_empty(), &mut bare)?;
    for board in bare {
        found.insert(found.partition_point(|other| other.at <= board.at), board);
    }
    if found.is_empty() {
        refuse!(NoBoard);
    }
    cases::take_numbers(&mut lines, &mut found)?;
    for line in &mut lines {
        stated.extend(answers::failure(line).inspect(|one| line.is_used |= one.role == Role::Failure));
    }
    Ok(cases::gather(found, &stated, &lines))
}

/// Reads texts that are each known to be one row, so that none can pass for a title.
pub fn read_rows(texts: &[&str]) -> Result<Grid> {
    limits::check_size(texts.len().max(1), 1)?;
    limits::check_text_length(texts.iter().map(|text| text.len()).sum())?;
    let (mut rows, mut found) = (Vec::new(), Vec::new());
    rows.extend((1..).zip(texts).map(|(line, text)| Row { line, text: clean::clean(text) }));
    if let Some(delimiter) = texts.first().and_then(|text| table::delimiter(text)) {
        rows = table::read(rows, delimiter, [false; 2])?;
    }
    cells::read(&rows, 0, &mut found)?;
    Ok(only(found)?.reading.grid)
}
