//! Reads a range of a spreadsheet, or a Markdown table. Every line of it is a row or a header.

use super::Strings;
use super::lines::{count_up, number, trim};
use super::{alphabet::Alphabet, cells, cells::Row};
use crate::{Result, error::refuse};

pub const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// What parts the cells of `text`. One wide field is a whole row, with an indent or a comma beside it.
pub fn delimiter(text: &str) -> Option<char> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.holds(delimiter))?;
    let inner = text.trim_matches([delimiter, ' ', '"', '\'']);
    (inner.holds(delimiter) || inner.chars().count() < 2).then_some(delimiter)
}

pub fn fields(text: &str, delimiter: char) -> Vec<&str> {
    text.split(delimiter).map(unquoted).collect()
}

pub fn unquoted(text: &str) -> &str {
    let text = trim(text, " ");
    let is_quoted = matches!(text.as_bytes(), [open @ (b'"' | b'\'' | b'`'), .., close] if open == close);
    if is_quoted { text.part(1..text.len() - 1) } else { text }
}

/// A table's `|---|---|` or `+---+`.
pub fn is_rule(text: &str) -> bool {
    trim(text, "-+|: ").is_empty() && text.holds_any(&['|', '+']) && text.contains('-')
}

/// The rows of a table, without its labels. `has_notes` tells whether a note touches its top and its bottom.
pub fn read(mut lines: Vec<Row>, delimiter: char, has_notes: [bool; 2]) -> Result<Vec<Row>> {
    let has_rule = lines.get(1).is_some_and(|line| is_rule(&line.text));
    lines.retain(|line| !is_rule(&line.text));
    let mut table: Vec<_> = lines.iter().map(|line| fields(&line.text, delimiter)).collect();
    // A header may lack the corner above the row labels.
    let is_short = matches!(&table[..], [head, row, ..] if head.len() > 1 && head.len() + 1 == row.len());
    if is_short && count_up(&table[0]) && count_up(&table[1][..1]) {
        table[0].insert(0, "");
    }
    let width = cells::common_width(&lines, &table.iter().map(Vec::len).collect::<Vec<_>>())?;
    // The part that is not blank runs from `first` to `last`, and from `start` to `end`.
    let (mut first, mut last, mut start, mut end) = (usize::MAX, 0, usize::MAX, 0);
    for cell in (0..table.len() * width).filter(|cell| !table[cell / width][cell % width].is_empty()) {
        (first, last) = (first.min(cell / width), cell / width + 1);
        (start, end) = (start.min(cell % width), end.max(cell % width + 1));
    }
    let Some(head) = table.get(first).map(|row| &row[start..end]) else { refuse!(NoBoard) };
    let labels: Vec<_> = table[first..last].iter().map(|row| row[start]).collect();
    let frame = usize::from(delimiter == '|' && start > 0 && end < width);
    let (mut rows, mut cols) = if labels.len() > 1 && head.len() > 1 && count_up(head) {
        (first + 1..table.len(), start..end)
    } else if count_up(&head[1..]) && count_up(&labels[1..]) && number(head[0]).is_none() {
        (first + 1..last, start + 1..end)
    } else if count_up(&labels) && (labels.len() > 1 || head[0].len() > 3) {
        (first..last, start + 1..width - frame)
    } else {
        // Markdown demands a header, so a blank one is no row.
        (usize::from(has_rule && first > 0)..table.len(), frame..width - frame)
    };
    let symbols: String = table[rows.clone()].iter().flat_map(|row| &row[cols.clone()]).copied().collect();
    let (alphabet, count) = Alphabet::of(&symbols);
    let (empty, area) = (char::from(alphabet.game.empty()).to_string(), rows.len() * cols.len());
    // Where empty cells are written out, blanks around them are padding.
    if count.known > count.pieces {
        (rows, cols) = (rows.start.max(first)..last, cols.start.max(start)..end);
        if rows.len() * cols.len() < area && count.total() < rows.len() * cols.len() {
            refuse!(UnclearEdge, empty; line = lines[first].line);
        }
    } else if (has_notes[0] && rows.start < first) || (has_notes[1] && rows.end > last) {
        refuse!(UnclearBlanks; line = lines[if rows.start < first { rows.start } else { last }].line);
    }
    let is_row = |cell: &&str| cell.chars().nth(1).is_some() && Alphabet::of(cell).1.is_pure();
    let body = rows.start + usize::from(rows.len() > 1 || cols.len() > 2)..rows.end;
    if !body.is_empty() && body.clone().all(|row| table[row].iter().any(is_row)) {
        refuse!(RowsInCells; line = lines[body.start].line);
    }
    let mut board = Vec::new();
    for index in rows {
        let (line, row) = (lines[index].line, &table[index][cols.clone()]);
        let row: Vec<_> = row.iter().map(|&cell| if cell.is_empty() { &*empty } else { cell }).collect();
        board.push(Row { line, text: cells::join(&row, board.len(), line)? });
    }
    Ok(board)
}
