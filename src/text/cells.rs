//! Splits rows into cells and checks that they make a rectangle of known symbols.

use super::{Alphabet, Row};
use crate::error::refuse;
use crate::wording::counted;
use crate::{Grid, Result, limits};

/// A spreadsheet cell with nothing in it: an empty cell, or padding around the board.
const BLANK: u8 = 0;
pub const DELIMITERS: [char; 4] = ['\t', '|', ',', ';'];

pub fn read(rows: &[Row], alphabet: &Alphabet) -> Result<Grid> {
    let mut cells = Vec::with_capacity(
        rows.first().map_or(0, |row| row.text.len().saturating_mul(rows.len()).min(limits::MAX_CELLS)),
    );
    let mut widths = Vec::with_capacity(rows.len());
    // Among rows that have no delimiters, a comma is a mistyped dot.
    let in_fields = rows.iter().all(|row| row.text.len() < 2 || row.text.contains(DELIMITERS));
    for (index, row) in rows.iter().enumerate() {
        let before = cells.len();
        if !alphabet.plain(&row.text, &mut cells) {
            split(&row.text, in_fields, alphabet, &mut cells)
                .map_err(|error| error.line(row.line).row(index).col(cells.len() - before))?;
        }
        widths.push(cells.len() - before);
        if cells.len() > limits::MAX_CELLS || widths[index] > limits::MAX_SIDE {
            limits::check_size(rows.len(), widths.iter().copied().max().unwrap_or_default())?;
        }
    }
    let cols = common_width(rows, &widths)?;
    if cells.contains(&BLANK) {
        return fill_blanks(cells, cols, alphabet);
    }
    Grid::new(alphabet.game, cols, cells)
}

/// The cells of a row whose cells stand between tabs, bars, commas or semicolons.
pub fn fields(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
    let framed = text.trim_matches(' ').strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    let fields = framed.unwrap_or(text).split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']));
    // One wide field is a whole row, with an indent in front or a comma behind.
    let mut filled = fields.clone().filter(|field| !field.is_empty());
    let is_whole_row =
        filled.next().is_some_and(|field| field.chars().count() > 1) && filled.next().is_none();
    (!is_whole_row).then_some(fields)
}

/// Appends the cells of one row.
fn split(text: &str, in_fields: bool, alphabet: &Alphabet, cells: &mut Vec<u8>) -> Result<()> {
    if let Some(fields) = fields(text).filter(|_| in_fields) {
        for field in fields {
            let mut symbols = field.chars().map(|character| symbol(character, alphabet));
            let first = symbols.next().transpose()?;
            if symbols.next().is_some() {
                refuse!(WideCell);
            }
            cells.push(first.unwrap_or(BLANK));
        }
        return Ok(());
    }
    let text = text.trim_ascii().trim_matches(DELIMITERS).trim_ascii();
    let mut spacing = None;
    let mut gap = 0;
    let before = cells.len();
    for character in text.chars() {
        if character == ' ' {
            gap += 1;
            continue;
        }
        let symbol = symbol(character, alphabet)?;
        if cells.len() > before && gap != *spacing.get_or_insert(gap) {
            let empty = alphabet.game.empty() as char;
            refuse!(UnevenSpacing, empty);
        }
        cells.push(symbol);
        gap = 0;
    }
    Ok(())
}

fn symbol(character: char, alphabet: &Alphabet) -> Result<u8> {
    match (alphabet.symbol(character), character) {
        (Some(symbol), _) => Ok(symbol),
        (_, '–' | '—' | '―') if alphabet.symbol('-').is_some() => refuse!(LongDash),
        (_, '\u{fffd}' | '\0') => refuse!(LostCharacter),
        (_, '\0'..' ') => refuse!(ControlCharacter),
        _ => refuse!(UnknownSymbol, character, alphabet.hint().trim_ascii()),
    }
}

/// The width of every row. If they differ, the majority is taken to be right.
fn common_width(rows: &[Row], widths: &[usize]) -> Result<usize> {
    let (mut usual, mut lead) = (0, 0);
    for &width in widths {
        if lead == 0 {
            usual = width;
        }
        lead += if width == usual { 1 } else { -1 };
    }
    if let Some(index) = widths.iter().position(|&width| width != usual) {
        let (line, width) = (rows[index].line, widths[index]);
        let by = counted(width.abs_diff(usual), "cell");
        if width < usual {
            refuse!(RowTooShort, by, width, usual; row = index, line = line);
        }
        refuse!(RowTooLong, by, width, usual; row = index, line = line);
    }
    Ok(usual)
}

/// Blanks are empty cells. But where empty cells are written out, a blank border is only padding.
fn fill_blanks(cells: Vec<u8>, cols: usize, alphabet: &Alphabet) -> Result<Grid> {
    let empty = alphabet.game.empty();
    let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
    for cell in (0..cells.len()).filter(|&cell| cells[cell] != BLANK) {
        (top, bottom) = (top.min(cell / cols), cell / cols + 1);
        (left, right) = (left.min(cell % cols), right.max(cell % cols + 1));
    }
    let (mut inner, mut width) = (cells.clone(), cols);
    if cells.contains(&empty) {
        inner =
            cells.chunks(cols).take(bottom).skip(top).flat_map(|row| &row[left..right]).copied().collect();
        width = right - left;
        if inner.len() < cells.len() && inner.contains(&BLANK) {
            let empty = empty as char;
            refuse!(UnclearEdge, empty);
        }
    }
    let filled = inner.into_iter().map(|symbol| if symbol == BLANK { empty } else { symbol });
    Grid::new(alphabet.game, width, filled.collect())
}
