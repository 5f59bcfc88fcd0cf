//! Reads a board out of text as people paste it, and writes boards as text.
//!
//! ```text
//! clean ──► claim ──► literals, or else lines ──► cells ──► Grid
//! undo what   take out     find the rows: in quotes,    split rows,
//! tools did   "Returns:"   or among titles and notes    map symbols
//! ```
//!
//! No stage guesses. Whatever might be a row is passed on as one, so that a typo ends as an
//! error with its place, and never as a smaller board.

mod alphabet;
mod cells;
mod claim;
mod clean;
mod lines;
mod literals;
mod margin;
mod notes;
mod quotes;
mod sizes;
mod write;

pub(crate) use alphabet::Alphabet;
pub(crate) use claim::read_printed;
pub use write::{Form, write};

use crate::error::refuse;
use crate::{Game, Grid, Result, limits};
use std::borrow::Cow;

/// Stands where a code fence or a stated answer stood. No board reaches across one.
const WALL: char = '\u{c}';

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board.
    pub grid: Grid,
    /// The answer that the text states, as in `Returns: 21`.
    pub claim: Option<String>,
    /// What the text says that a failing program gave, as in `Received: 20`.
    pub printed: Option<String>,
}

/// The text of one row, and the line that it stood on.
struct Row<'a> {
    line: usize,
    text: Cow<'a, str>,
}

/// Reads a board of either game. A ship board may have no ship.
///
/// ```
/// use ships_and_marbles::{Game, text};
///
/// let reading = text::read("{\">>\", \"^<\"}\nReturns: 4")?;
/// assert_eq!(reading.grid.game(), Game::Ships);
/// assert_eq!(reading.claim.as_deref(), Some("4"));
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn read(text: &str) -> Result<Reading> {
    limits::check_text_length(text.len())?;
    let (text, [stated, printed]) = claim::take(clean::clean(text));
    let reading = match literals::read(&text)? {
        Some(reading) => reading,
        None => lines::read(&text, 1)?,
    };
    Ok(Reading { claim: stated.or(reading.claim), printed, ..reading })
}

/// Reads texts that are each known to be one row, so that none can pass for a title.
pub fn read_rows(rows: &[&str]) -> Result<Grid> {
    if rows.is_empty() {
        return no_board();
    }
    limits::check_size(rows.len(), 1)?;
    limits::check_text_length(rows.iter().map(|row| row.len()).sum())?;
    let rows: Vec<_> = (1..).zip(rows).map(|(line, text)| Row { line, text: clean::clean(text) }).collect();
    // Every row is checked anyway, so the first one that shows an alphabet may choose it.
    let shown = rows.iter().find_map(|row| {
        Alphabet::of(&mut std::iter::once(&*row.text)).filter(|alphabet| alphabet.count(&row.text).pieces > 0)
    });
    cells::read(&rows, shown.unwrap_or(&Game::Ships.spec().alphabets[0]))
}

/// Reads `rows` as a board. In a one-row game, a test case puts the answer beside the board.
fn read_case(mut rows: Vec<Row>, alphabet: &Alphabet) -> Result<Reading> {
    let mut claim = None;
    if alphabet.game.is_one_row() && rows.len() > 1 {
        let Some(answer) = claim::answer_among(&rows, alphabet) else {
            refuse!(SecondRow; line = rows[1].line);
        };
        claim = Some(read_printed(&rows.remove(answer).text));
    }
    Ok(Reading { grid: cells::read(&rows, alphabet)?, claim, printed: None })
}

fn no_board<T>() -> Result<T> {
    refuse!(NoBoard)
}

fn two_boards<T>(line: usize) -> Result<T> {
    refuse!(SeveralBoards; line = line)
}
