//! Finds a board's rows among lines that may also be titles, sizes, rules and notes.

use super::alphabet::{Count, is_separator};
use super::margin::{self, Margin};
use super::{Alphabet, Reading, Row, WALL, cells, no_board, read_case, two_boards};
use crate::error::refuse;
use crate::wording::counted;
use crate::{Grid, Result, limits};

/// Room for the tallest board, a rule under each of its rows, and notes.
const MAX_LINES: usize = 4 * limits::MAX_SIDE;

struct Line<'a> {
    number: usize,
    /// How many walls stand before it.
    section: usize,
    text: &'a str,
    margin: Margin,
    /// The text without its margin.
    body: &'a str,
}

/// Reads a text whose rows are not in quotes. Its first line has the number `first_line`.
pub fn read(text: &str, first_line: usize) -> Result<Reading> {
    let mut lines = split(text, first_line)?;
    let Some(alphabet) = Alphabet::of(&mut lines.iter().map(|line| line.body)) else { return no_board() };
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
    let row = |line: &&Line<'_>| Row {
        line: line.number,
        text: String::from(if has_margins { line.body } else { line.text }).into(),
    };
    let reading = read_case(board.iter().map(row).collect(), alphabet)?;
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
            refuse!("The text has too many lines; the limit is 5,000 rows.");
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
    first(Count::is_pure).or_else(|| first(Count::is_mostly_known))
}

/// Whether a line is a row, or might be a mistyped one. In doubt it is.
fn could_be_a_row(line: &Line, alphabet: &Alphabet, width: usize) -> bool {
    let count = alphabet.count(line.body);
    if count.is_pure() || (count.is_mostly_known() && count.pieces > 0) {
        return true;
    }
    let text = line.text.trim_ascii();
    if numbers(text.trim_end_matches([')', ':'])).is_some() {
        return false;
    }
    let parts: Vec<_> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
    let counts = || parts.iter().map(|part| alphabet.count(part));
    let holds_a_row =
        counts().any(|part| part.known() > part.foreign.max(1) && (part.pieces > 0 || part.total() == width));
    let lone_cells = counts().filter(|part| part.known() == 1 && part.is_pure()).count();
    let holds_spaced_cells = lone_cells >= width || (lone_cells >= 2 && 2 * lone_cells >= parts.len());
    let has_word = parts.iter().any(|part| part.chars().filter(|&c| is_letter(c)).count() > 2);
    let is_phrase = has_word && (parts.len() > 1 || text.ends_with(':'));
    let has_arrow =
        text.chars().any(|c| !is_letter(c) && alphabet.count(c.encode_utf8(&mut [0; 4])).pieces > 0);
    let has_the_shape = alphabet.count(text).total() == width || count.is_mostly_known() || has_arrow;
    holds_a_row || holds_spaced_cells || Alphabet::is_flawless_row(text) || (has_the_shape && !is_phrase)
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
            refuse!(
                "Line {} is blank. If it is an empty cell, write a dot; if not, remove it.",
                pair[0].number + 1
            );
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
    let is_odd = |line: &Line| !in_fields && line.margin == Margin::None && indent(line) != indent(board[0]);
    let (first, last) = (board[0], board[board.len() - 1]);
    let unclear = (notes_above && is_blank(first.text))
        .then_some(first)
        .or((notes_below && is_blank(last.text)).then_some(last))
        .or(board
            .iter()
            .copied()
            .find(|line| board.len() > 1 && first.margin == Margin::None && is_odd(line)));
    if let Some(line) = unclear {
        refuse!(
            "The blanks on line {} may or may not be cells. Write empty cells out, or remove them.",
            line.number
        );
    }
    Ok(())
}

/// Checks the numbers above the board, as in judge input. Returns whether there are any.
fn check_stated_size(above: &[Line], grid: &Grid) -> Result<bool> {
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
        _ => refuse!("The numbers on line {line} are neither a row nor the board's size, {rows} {cols}."),
    };
    refuse!("Line {line} promises {}, but {} were found.", promise.0, promise.1)
}

/// The answer that judge files put under the board.
fn number_below(
    below: &[Line],
    last_row: &Line,
    width: usize,
    size_is_stated: bool,
) -> Result<Option<String>> {
    let Some(line) = below.first() else { return Ok(None) };
    let Some(found) = numbers(line.text) else { return Ok(None) };
    let touches = line.number == last_row.number + 1 && line.section == last_row.section;
    if touches && !size_is_stated && line.text.bytes().filter(u8::is_ascii_digit).count() == width {
        refuse!(
            "Line {} is as wide as a row, but holds digits. Put “Returns:” before an answer.",
            line.number
        );
    }
    Ok(if let [answer] = found[..] { Some(answer.to_string()) } else { None })
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let parts = text.split(|c| is_separator(c) || matches!(c, 'x' | '×')).filter(|part| !part.is_empty());
    let numbers: Vec<_> =
        parts.map(|part| Some(part.parse::<u32>().ok()? as usize)).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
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

/// A letter of any script. Arrows, shapes and punctuation are not.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..'\u{2000}' | '\u{3040}'..='\u{d7ff}')
}
