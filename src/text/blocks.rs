//! Finds the boards that stand on lines of their own, among titles and notes.
//!
//! A board grows from a *seed*, a line that is clearly a row, over every neighbour that might be one.
//! So a typo ends as an error with its place, and never as a smaller board.

use super::Strings;
use super::lines::{APART, Line, count_up, is_phrase, label, numbers, trim};
use super::table::DELIMITERS;
use super::{alphabet::Alphabet, alphabet::is_separator, cells, cells::Row, entry::Entry, table};
use crate::{Result, error::refuse};

/// If `is_last_resort` and no line is clearly a row, one that comes close gives the cause of the refusal.
pub fn read(lines: &mut [Line], is_last_resort: bool, found: &mut Vec<Entry>) -> Result<()> {
    let is_lenient = is_last_resort && !lines.iter().any(|line| is_seed(line, false));
    let mut free = 0;
    while let Some(seed) = (free..lines.len()).find(|&index| is_seed(&lines[index], is_lenient)) {
        let (model, delimiter) = (&lines[seed], table::delimiter(lines[seed].text));
        let usual = delimiter.map_or(Vec::new(), |delimiter| table::fields(model.text, delimiter));
        // A blank row of so narrow a board is one slip away from an empty line.
        let is_narrow = if delimiter.is_some() { usual.len() == 2 } else { model.count.total() == 1 };
        let belongs = |line: &Line, gap: usize| match delimiter {
            Some(delimiter) if gap == 0 => is_in_table(line, &usual, delimiter, line.at < model.at),
            Some(mark) => gap == 1 && line.text.split(mark).count() == usual.len() && !is_phrase(line.text),
            None if gap >= APART || model.alphabet.game.is_one_row() => false,
            None => model.alphabet.count(line.body).is_pure() || might_be_a_row(line, model, gap),
        };
        let start = (free + 1..=seed).rfind(|&at| !belongs(&lines[at - 1], lines[at].gap)).unwrap_or(free);
        let end = seed + 1 + lines[seed + 1..].iter().take_while(|line| belongs(line, line.gap)).count();
        let has_ruler = start > free && delimiter.is_none() && is_ruler(&lines[start - 1], model);
        let has_notes = [start, end].map(|at| at > 0 && lines.get(at).is_some_and(|line| line.gap == 0));
        // Evenly spaced rows are one board. A wider gap parts two, and so does a name such as `Board 2:`.
        let spacing = lines[start + 1..end].iter().map(|line| line.gap).min().unwrap_or(0);
        // A blank line that parts a single row from a table is more likely a slip.
        let is_slip = |at: usize| delimiter.is_some() && spacing == 0 && (at == start + 1 || at + 1 == end);
        if let Some(at) = (start + 1..end).find(|&at| lines[at].gap > 0 && (is_narrow || is_slip(at))) {
            refuse!(BlankLine; line = lines[at].number - 1);
        }
        for block in lines[start..end].chunk_by(|_, next| next.gap <= spacing && !is_name(next.margin)) {
            cells::read(&rows(block, has_ruler, has_notes)?, block[0].at, found)?;
        }
        lines[start - usize::from(has_ruler)..end].iter_mut().for_each(|line| line.is_used = true);
        free = end;
    }
    Ok(())
}

fn is_name(margin: &str) -> bool {
    margin.ends_with([':', '=']) && label(margin).is_none()
}

fn is_seed(line: &Line, is_lenient: bool) -> bool {
    // The first field of a table's row may be its label.
    let (name, cells) = trim(line.text, "| ").split_at_any(&DELIMITERS).unwrap_or_default();
    let is_labelled = label(table::unquoted(name)).is_some() || (name.len() == 1 && !line.count.is_pure());
    let (alphabet, count) = if is_labelled { Alphabet::of(cells) } else { (line.alphabet, line.count) };
    let is_dots = count.is_pure() && !alphabet.game.is_one_row() && trim(line.body, " \"'") != "...";
    let is_clear = count.pieces > 0 && count.known > 2 * count.foreign;
    let is_close = is_lenient && (count.is_near() || (count.pieces > 1 && count.letters == 0));
    let starts_a_table = is_lenient && name.len() == 1 && Alphabet::of(name).1.pieces == 1;
    (starts_a_table || ((is_clear || is_dots || is_close) && count.letters < 2)) && !table::is_rule(line.text)
}

fn might_be_a_row(line: &Line, model: &Line, gap: usize) -> bool {
    let (width, count) = (model.count.total(), model.alphabet.count(line.body));
    // A range's blank row, or another row of one in which a lost delimiter has made the model look bare.
    let is_range = model.text.starts_with(DELIMITERS) || model.text.ends_with(DELIMITERS) || width == 1;
    let is_delimited = line.text.holds_any(&DELIMITERS) && (is_range || line.text.len() + 1 == width);
    let mut parts = line.text.split(is_separator).map(|part| model.alphabet.count(part));
    let leading: usize = parts.clone().take_while(|part| part.foreign == 0).map(|part| part.known).sum();
    let holds_a_row = leading >= width || parts.any(|part| part.is_pure() && part.known >= width.max(2));
    let is_as_wide = count.total().max(1) == width && (gap == 0 || count.known > 0 || width == 1);
    let has_the_shape = (is_as_wide || count.is_near()) && !is_phrase(line.text);
    let is_heading = numbers(trim(line.text, "):")).is_some() && !line.text.holds_any(&DELIMITERS);
    let is_close = (is_delimited && gap == 0 && count.letters < 2) || (count.is_near() && count.pieces > 0);
    (holds_a_row || has_the_shape || is_close) && !is_heading && !is_ruler(line, model)
}

/// Whatever touches a table is a part of it, but for a title, a note, a stated size and an answer.
fn is_in_table(line: &Line, usual: &[&str], delimiter: char, is_above: bool) -> bool {
    let fields = table::fields(line.text, delimiter);
    let is_labelled = |fields: &[&str]| fields.iter().take(2).any(|field| label(field).is_some());
    let (is_as_wide, has_labels) = (fields.len() == usual.len(), is_labelled(usual));
    let may_be_a_row = has_labels && (is_as_wide || usual.len() == 2);
    if let Some(numbers) = numbers(trim(line.text, "):")).filter(|_| !may_be_a_row) {
        let is_size = numbers[0] > 0 && (fields.len() == 1 || (numbers.len() == 2 && numbers != [1, 2]));
        return !(is_above && is_size) && (fields.len() > 1 || (usual.len() == 2 && numbers.len() == 1));
    }
    let has_cell = fields.iter().any(|field| Alphabet::of(field).1.is_pure());
    let is_note = !has_cell && fields.iter().any(|field| is_phrase(field));
    !is_note || (is_as_wide && (is_labelled(&fields) || fields[0].is_empty()))
}

/// Whether a line numbers the columns, as `0 1 2` or `012` does. Over two columns, `1 2` may be a size.
fn is_ruler(line: &Line, model: &Line) -> bool {
    let (cols, labels) = (model.count.total(), line.text.split_ascii_whitespace().collect::<Vec<_>>());
    let digits = |first: u8| (0..cols).map(move |col| b'0' + (first + (col % 10) as u8) % 10);
    let is_digits = (0..2).any(|first| line.text.trim_ascii().bytes().eq(digits(first)));
    let is_no_size = cols > 2 || line.text.starts_with('0') || line.text.starts_with("  ");
    let counts = is_digits || (labels.len() == cols && count_up(&labels));
    counts && is_no_size && (cols > 1 || !model.margin.is_empty())
}

/// The rows of a block, without labels and margins.
fn rows<'a>(block: &[Line<'a>], has_ruler: bool, has_notes: [bool; 2]) -> Result<Vec<Row>> {
    let (first, margins) = (&block[0], block.iter().map(|line| line.margin).collect::<Vec<_>>());
    let parts = first.body.split(|part| is_separator(part) || part == '/').filter(|part| !part.is_empty());
    let is_row = |part: &str| part.chars().nth(1).is_some() && first.alphabet.count(part).is_pure();
    if block.len() == 1 && !first.alphabet.game.is_one_row() && parts.clone().all(is_row) && parts.count() > 1
    {
        refuse!(RowsOnOneLine; line = first.number);
    }
    let is_numbered = label(first.margin).is_some();
    // Alone, a number or a `>` before a row could be its first cell.
    let could_be_a_cell = first.margin.len() == 1 && (is_numbered || first.alphabet.symbol('>').is_some());
    let repeats = |margin: &&str| *margin == if is_name(first.margin) { "" } else { first.margin };
    let is_regular = if is_numbered { count_up(&margins) } else { margins[1..].iter().all(repeats) };
    let has_margins = is_regular && (block.len() > 1 || has_ruler || !could_be_a_cell);
    let text = |line: &Line<'a>| if has_margins { line.body } else { line.text };
    let mut rows = Vec::from_iter(block.iter().map(|one| Row { line: one.number, text: text(one).into() }));
    let filled = || block.iter().filter(|line| line.count.known > 0 && !table::is_rule(line.text));
    let parts_all = |mark: &char| filled().all(|line| line.count.known < 2 || line.text.holds(*mark));
    if let Some(delimiter) = filled().find_map(|line| table::delimiter(text(line))).filter(parts_all) {
        return table::read(rows, delimiter, has_notes);
    }
    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches(' ').len();
    let has_dots = block.iter().any(|line| line.count.known > line.count.pieces);
    if let Some(line) = block.iter().find(|line| !has_dots && !is_numbered && indent(line) != indent(first)) {
        refuse!(UnclearBlanks; line = line.number);
    }
    // Delimiters beside whole rows are padding if every row has as many. A single one may be a typo.
    let mark = DELIMITERS.into_iter().find(|&mark| rows[0].text.holds(mark)).unwrap_or(' ');
    let marks: Vec<_> = rows.iter().map(|row| row.text.matches(mark).count()).collect();
    let is_padded = marks.iter().all(|&count| count == marks[0]) && marks.len() * marks[0] > 1;
    let padding = [' ', if is_padded { mark } else { ' ' }];
    rows.iter_mut().for_each(|row| row.text = table::unquoted(row.text.trim_matches(padding)).into());
    rows.retain(|row| !(is_padded && row.text.is_empty() || table::is_rule(&row.text)));
    Ok(rows)
}
