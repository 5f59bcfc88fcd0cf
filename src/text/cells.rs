//! Turns rows into cells, and checks that they make a rectangle of known symbols.

use super::Strings;
use super::{alphabet::Alphabet, entry::Entry, entry::Reading};
use crate::{Grid, Result, error::refuse, limits, wording::counted};

/// The text of one row, and the line that it stood on.
pub struct Row {
    pub line: usize,
    pub text: String,
}

/// Reads `rows` as one board or, in a game of one row, as a board each. Cells may be evenly spaced.
pub fn read(rows: &[Row], at: usize, found: &mut Vec<Entry>) -> Result<()> {
    // A sample shows the alphabet, since every cell is checked anyway.
    let symbols =
        rows.iter().flat_map(|row| row.text.chars()).filter(|&cell| !matches!(cell, ' ' | '.' | '·'));
    let alphabet = Alphabet::of(&symbols.take(99).collect::<String>()).0;
    for rows in rows.chunks(if alphabet.game.is_one_row() { 1 } else { usize::MAX }) {
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let before = cells.len();
            append(row.text.trim_ascii(), alphabet, &mut cells)
                .map_err(|error| error.line(row.line).row(index).col(cells.len() - before))?;
            widths.push(cells.len() - before);
        }
        let (cols, lines) = (common_width(rows, &widths)?, (rows[0].line, rows[rows.len() - 1].line));
        if let Some(board) = found.last_mut().filter(|board| is_result(&cells, board.reading.grid.cells())) {
            // Only in judge input is it known to be the right one.
            board.reading.claim = String::from_utf8(cells).ok().filter(|_| board.is_bare && at != board.at);
            continue;
        }
        let digest = cells.iter().fold(cols, |sum, &cell| sum.wrapping_mul(257) ^ usize::from(cell));
        let grid = Grid::new(alphabet.game, cols, cells).map_err(|error| error.line(lines.0))?;
        let (reading, skipped) = (Reading { grid, claim: None, printed: None }, Vec::new());
        found.push(Entry { reading, lines, skipped, at, digest, is_bare: true, may_be_a_part: true });
        if found.len() > limits::MAX_SIDE {
            refuse!(TooManyParts);
        }
    }
    Ok(())
}

/// Whether `row` is the marbles of `board` with white moved on, which is no board itself.
fn is_result(row: &[u8], board: &[u8]) -> bool {
    let has_same_blacks = row.iter().map(|&cell| cell == b'B').eq(board.iter().map(|&cell| cell == b'B'));
    board[0] == b'W' && has_same_blacks && row[0] != b'W' && row.contains(&b'W')
}

fn append(text: &str, alphabet: &Alphabet, cells: &mut Vec<u8>) -> Result<()> {
    let hint = alphabet.spellings.iter().flat_map(|spelling| [" ", spelling.part(..1)]);
    let (mut gap, before) = (0, cells.len());
    // Nearly every row is plain ASCII to its end.
    cells.extend(text.bytes().map_while(|byte| alphabet.symbol(byte.into())));
    let mut spacing = (cells.len() > before + 1).then_some(0);
    for character in text.part(cells.len() - before..).chars() {
        let is_uneven = character != ' ' && cells.len() > before && gap != *spacing.get_or_insert(gap);
        match (alphabet.symbol(character), character) {
            (Some(_), _) if is_uneven => refuse!(UnevenSpacing, alphabet.game.empty() as char),
            (Some(symbol), _) => cells.push(symbol),
            (_, ' ') => {}
            (_, '–' | '—' | '―') if alphabet.game.is_one_row() => refuse!(LongDash),
            (_, '\u{fffd}' | '\0') => refuse!(LostCharacter),
            (_, '\0'..' ') => refuse!(ControlCharacter),
            _ => refuse!(UnknownSymbol, character, String::from_iter(hint)),
        }
        gap = if character == ' ' { gap + 1 } else { 0 };
    }
    Ok(())
}

/// The text of row number `row` of a board whose cells are given one by one.
pub fn join(cells: &[&str], row: usize, line: usize) -> Result<String> {
    match cells.iter().position(|cell| cell.chars().count() != 1 || *cell == " ") {
        Some(col) => refuse!(NotOneCharacter; row = row, col = col, line = line),
        None => Ok(cells.iter().copied().collect()),
    }
}

/// The width of every row. If they differ, the majority is taken to be right.
pub fn common_width(rows: &[Row], widths: &[usize]) -> Result<usize> {
    let (mut usual, mut lead) = (0, 0);
    for &width in widths {
        usual = if lead == 0 { width } else { usual };
        lead += if width == usual { 1 } else { -1 };
    }
    let Some(row) = widths.iter().position(|&width| width != usual) else { return Ok(usual) };
    let (width, how) = (widths[row], if widths[row] < usual { "short" } else { "long" });
    refuse!(RaggedRow, counted(width.abs_diff(usual), "cell"), how, width, usual; row = row, line = rows[row].line)
}
