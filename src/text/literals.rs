//! Reads a board that is written as string literals, in any common language.

use super::quotes::{self, Literal};
use super::{Alphabet, Reading, Row, lines, read_case, two_boards};
use crate::Result;
use crate::error::refuse;

/// Code that may stand between the strings of one list.
const WRAPPERS: [&str; 6] = [".to_string()", ".to_owned()", ".into()", "String::from(", "vec!", "r"];
const OPENERS: [char; 3] = ['{', '[', '('];
const CLOSERS: [char; 3] = ['}', ']', ')'];

/// The board in the text's literals, or `None` if it has to be in bare lines.
pub fn read(text: &str) -> Result<Option<Reading>> {
    let literals = quotes::scan(text)?;
    let Some(alphabet) = Alphabet::of(&mut literals.iter().map(|literal| &*literal.text)) else {
        return Ok(None);
    };
    let is_row = |literal: &Literal| {
        let count = alphabet.count(&literal.text);
        let is_key = literal.after.starts_with(':');
        let is_close = count.is_mostly_known() && (count.pieces > 0 || count.is_pure());
        !is_key && (is_close || Alphabet::is_flawless_row(&literal.text))
    };
    let mut lists: Vec<_> =
        literals.chunk_by(are_listed_together).filter(|list| list.iter().any(is_row)).collect();

    let bare_row = lines::find_bare_row(text);
    // Single characters outside brackets are CSV cells, or symbols that a sentence mentions.
    let is_mention = |list: &&[Literal]| is_cells(list) && !list[0].before.ends_with(['{', '[']);
    if !lists.iter().all(is_mention) {
        lists.retain(|list| !is_mention(list));
    } else if lists.iter().map(|list| list.len()).sum::<usize>() != 1 || bare_row.is_some() {
        return Ok(None);
    }
    for list in &lists {
        check_complete(list)?;
    }
    if let [[whole]] = lists[..]
        && whole.text.contains('\n')
    {
        return lines::read(&whole.text, whole.line).map(Some);
    }
    if let Some(line) = bare_row {
        return two_boards(line.max(lists[0][0].line));
    }
    if lists.len() > 1 && !alphabet.game.is_one_row() {
        return two_boards(lists[1][0].line);
    }
    read_case(lists.iter().flat_map(|list| rows(list, alphabet)).collect(), alphabet).map(Some)
}

/// Whether only a comma parts two strings, or `+` two lines, or `], [` parts two characters.
fn are_listed_together(first: &Literal, second: &Literal) -> bool {
    let mut between = unwrapped(&first.after);
    if first.after.ends_with("::from(") {
        between = between.replacen(')', "", 1);
    }
    let is_concatenated = between == "+" && first.text.ends_with('\n');
    matches!(&*between, "" | ",")
        || is_concatenated
        || (ends_inner_list(&between) && is_cell(first) && is_cell(second))
}

fn unwrapped(code: &str) -> String {
    let wrappers = WRAPPERS.iter().filter(|_| code.len() > 1);
    wrappers.fold(code.to_owned(), |code, wrapper| code.replace(wrapper, ""))
}

fn ends_inner_list(code: &str) -> bool {
    let code = unwrapped(code);
    let rest = code.trim_start_matches(',').strip_prefix(CLOSERS);
    rest.is_some_and(|rest| rest.trim_start_matches(',').strip_prefix(OPENERS) == Some(""))
}

fn is_cell(literal: &Literal) -> bool {
    literal.text.chars().count() <= 1
}

fn is_cells(list: &[Literal]) -> bool {
    list.iter().all(is_cell)
}

/// A flat list holds rows, as in the statement. A nested list of characters holds cells.
fn rows<'a>(list: &'a [Literal], alphabet: &Alphabet) -> Vec<Row<'a>> {
    let is_nested =
        unwrapped(&list[0].before).strip_suffix(OPENERS).is_some_and(|outer| outer.ends_with(['{', '[']))
            || list.iter().any(|literal| ends_inner_list(&literal.after));
    let holds_cells = is_cells(list) && (is_nested || alphabet.game.is_one_row());
    list.chunk_by(|first, _| holds_cells && !ends_inner_list(&first.after))
        .map(|cells| match cells {
            [whole] => Row { line: whole.line, text: (*whole.text).into() },
            _ => {
                let texts: Vec<_> = cells.iter().map(|cell| &*cell.text).collect();
                Row { line: cells[0].line, text: texts.join("\t").into() }
            }
        })
        .collect()
}

/// Refuses a list that lost its start or its end, because rows may have gone with it.
fn check_complete(list: &[Literal]) -> Result<()> {
    let (first, last) = (&list[0], &list[list.len() - 1]);
    if let Some(open) = list.iter().find(|literal| !literal.is_closed) {
        refuse!(UnclosedQuote; line = open.line);
    }
    let after = unwrapped(&last.after);
    let after = after.trim_start_matches(',');
    let is_opened = first.before.ends_with(['{', '[']);
    if (is_opened && !after.starts_with(CLOSERS)) || (first.is_in_brackets && !last.is_followed_by_closers) {
        refuse!(UnfinishedList; line = last.line);
    }
    let lost_its_bracket = after.starts_with(['}', ']']) && !first.is_in_brackets;
    let stray = first.before.trim_end_matches(',').rsplit([',', '{', '[', '(']).next().unwrap_or_default();
    let lost_quotes = first.before.ends_with(',')
        && Alphabet::all().map(|alphabet| alphabet.count(stray)).any(|count| count.is_mostly_known());
    if lost_its_bracket || lost_quotes {
        refuse!(IncompleteList; line = first.line);
    }
    Ok(())
}
