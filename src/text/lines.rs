//! Finds a board's rows among lines that may also be titles, sizes, rules and notes.

use super::alphabet::{Count, is_separator};
use super::margin::{self, Margin};
use super::notes::{could_be_a_row, is_sentence};
use super::sizes::{check_stated_size, number_below};
use super::{Alphabet, Reading, Row, WALL, cells, no_board, read_case, two_boards};
use crate::error::refuse;
use crate::{Result, limits};

/// Room for the tallest board, a rule under each of its rows, and notes.
const MAX_LINES: usize = 4 * limits::MAX_SIDE;

pub struct Line<'a> {
    pub number: usize,
    /// How many walls stand before it.
    pub section: usize,
    pub text: &'a str,
    margin: Margin,
    /// The text without its margin.
    pub body: &'a str,
}

/// Reads a text whose rows are not in quotes. Its first line has the number `first_line`.
pub fn read(text: &str, first_line: usize) -> Result<Reading> {
    let mut lines = split(text, first_line)?;
    let mut candidates = lines.iter().map(|line| line.body).filter(|body| !is_sentence(body));
    let Some(alphabet) = Alphabet::of(&mut candidates) else { return no_board() };
    let Some(model) = model_row(&lines, alphabet) else { return no_board() };
    let in_fields = cells::fields(model).map(Iterator::count);
    let width = in_fields.unwrap_or_else(|| alphabet.count(model).total());
    if in_fields.is_none() {
        lines.retain(|line| !is_blank(line.text));
    }

    let is_row = |line: &Line| is_blank(line.text) || could_be_a_row(line, alphabet, width);
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row)) else {
        return no_board();
    };
    let (above, board, below) = (&lines[..first], &lines[first..=last], &lines[last + 1..]);
    if !alphabet.game.is_one_row() {
        check_unbroken(board, width, &is_row)?;
    }
    let board: Vec<_> = board.iter().filter(|line| !alphabet.game.is_one_row() || is_row(line)).collect();
    if board.iter().all(|line| alphabet.count(line.body).empties == 0) {
        check_blanks_are_clear(&board, !above.is_empty(), !below.is_empty(), in_fields.is_some())?;
    }

    let margins: Vec<_> = board.iter().map(|line| line.margin).collect();
    let has_margins = margin::are_regular(&margins, alphabet);
    let rows = board
        .iter()
        .map(|line| Row { line: line.number, text: if has_margins { line.body } else { line.text }.into() });
    let reading = read_case(rows.collect(), alphabet)?;
    let size_is_stated = check_stated_size(above, &reading.grid)?;
    let claim = number_below(below, &lines[last], width, size_is_stated)?;
    Ok(Reading { claim: reading.claim.or(claim), ..reading })
}

/// The first line of `text` that is a flawless row, quotes aside.
pub fn find_bare_row(text: &str) -> Option<usize> {
    let is_bare_row = |line: &str| {
        !line.contains(['"', '\''])
            && !is_rule(line)
            && Alphabet::all()
                .map(|alphabet| alphabet.count(line))
                .any(|count| count.is_pure() && count.pieces > 0)
    };
    text.lines().position(is_bare_row).map(|index| index + 1)
}

/// The lines that hold something, without the rules of tables.
fn split(text: &str, first_line: usize) -> Result<Vec<Line<'_>>> {
    let mut lines: Vec<Line> = Vec::new();
    let (mut section, mut rules) = (0, 0);
    for (index, whole) in text.split('\n').enumerate() {
        for (part, text) in whole.split(WALL).enumerate() {
            section += usize::from(part > 0);
            if is_rule(text) {
                // Markdown demands a header above a table's rule, so a blank one is no row.
                lines.pop_if(|header| rules == 0 && text.contains('|') && is_blank(header.text));
                rules += 1;
            } else if !text.trim_matches(' ').is_empty() {
                let (margin, body) = margin::split(text);
                let section = section + if text.contains('|') { 0 } else { rules };
                let line = Line { number: first_line + index, section, text, margin, body };
                match printed_list(body) {
                    Some(rows) => lines.extend(rows.map(|row| Line {
                        text: row,
                        margin: Margin::None,
                        body: row,
                        ..line
                    })),
                    None => lines.push(line),
                }
            }
        }
        if lines.len() > MAX_LINES {
            refuse!(TooManyLines);
        }
    }
    Ok(lines)
}

/// The rows in `[>v, ^<]`, as Java prints an array. In `[>, <]` they might be cells, so that is no list.
fn printed_list(text: &str) -> Option<impl Iterator<Item = &str>> {
    let inside = text.trim_ascii().strip_prefix(['[', '{'])?.strip_suffix([']', '}'])?;
    let rows = inside.split(',').map(str::trim_ascii).take(MAX_LINES + 1);
    (rows.clone().any(Alphabet::is_flawless_row) && rows.clone().all(|row| row.len() > 1)).then_some(rows)
}

/// The row that shows the board's width: the first flawless one, or else the first that comes close.
fn model_row<'a>(lines: &[Line<'a>], alphabet: &Alphabet) -> Option<&'a str> {
    let first =
        |fits: fn(Count) -> bool| lines.iter().map(|line| line.body).find(|body| fits(alphabet.count(body)));
    first(Count::is_pure)
        .or_else(|| first(Count::is_mostly_known))
        .or_else(|| first(|count| count.pieces > 0))
}

/// Refuses rows that fall into two groups. Evenly spaced rows are one board.
fn check_unbroken(board: &[Line], width: usize, is_row: &dyn Fn(&Line) -> bool) -> Result<()> {
    let gap = |pair: &[Line]| pair[1].number - pair[0].number;
    let usual = board.windows(2).map(gap).min().unwrap_or(1);
    for pair in board.windows(2) {
        if gap(pair) > usual || pair[0].section != pair[1].section || !is_row(&pair[1]) {
            return two_boards(pair[1].number);
        }
        if usual > 1 && width == 1 {
            refuse!(BlankLine; line = pair[0].number + 1);
        }
    }
    Ok(())
}

/// On a board with no empty cell written out, white space at its edge may stand for cells.
fn check_blanks_are_clear(
    board: &[&Line],
    notes_above: bool,
    notes_below: bool,
    in_fields: bool,
) -> Result<()> {
    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches(' ').len();
    let (first, last) = (board[0], board[board.len() - 1]);
    let unclear = if !in_fields {
        board.iter().copied().find(|line| first.margin == Margin::None && indent(line) != indent(first))
    } else {
        [(first, notes_above), (last, notes_below)]
            .into_iter()
            .find(|&(line, touches_notes)| touches_notes && is_blank(line.text))
            .map(|(line, _)| line)
    };
    if let Some(line) = unclear {
        refuse!(UnclearBlanks; line = line.number);
    }
    Ok(())
}

/// A spreadsheet row with nothing in its cells.
fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

/// A table's `|---|---|` or `+---+`, or an underline of `===`.
fn is_rule(text: &str) -> bool {
    let is_drawn = text.bytes().all(|byte| b"-=+|: ".contains(&byte));
    is_drawn && (text.contains("===") || (text.contains(['|', '+']) && text.contains('-')))
}
