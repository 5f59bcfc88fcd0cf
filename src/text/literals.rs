//! Finds the boards that are written as strings and lists, in any common language.

use super::Strings;
use super::tokens::{EDGE, Kind::*, Token, strike};
use super::{alphabet::Alphabet, blocks, cells, cells::Row, entry::Entry, lines, lists::Parser};
use crate::{Result, error::refuse};

/// The calls whose brackets are a level of a list.
const MAKERS: &str = "listOf arrayOf mutableListOf List List.of Arrays.asList Array Seq Vector";
const OPERATORS: &str = "* + .repeat .replace .reverse .fill";

/// Reads every literal that holds a row, and strikes it out.
pub fn take(tokens: &mut [Token], rest: &mut [u8], found: &mut Vec<Entry>) -> Result<()> {
    let mut next = EDGE;
    while next < tokens.len() - EDGE {
        let (start, first) = (next, tokens[next]);
        let mut parser = Parser { tokens, at: start, leaves: Vec::new() };
        let (levels, Parser { at: end, leaves, .. }) = (parser.literal(), parser);
        next =
            if first.kind == Quoted || (start..end - 1).contains(&first.partner) { end } else { start + 1 };
        let is_key = tokens[first.parent].is("{") && tokens[start + 1].is(":");
        if is_key || !leaves.iter().any(is_row) || is_mention(&tokens[start - 2..], &leaves) {
            continue;
        }
        let is_cells = 3 * leaves.iter().filter(|leaf| leaf.is_wide()).count() < leaves.len();
        let is_level = tokens[start - 1].is(MAKERS) || (!first.is_glued && tokens[start + 1].is("("));
        let (last, stop, after) = (&tokens[end - 1], &tokens[end], &tokens[end + 1]);
        let is_aside = stop.is("== ===") || last.kind == Word || (stop.kind == Word && after.kind != Open);
        // Beside a board may stand its name or its answer, but no loose row.
        let loose = || leaves.iter().filter(|leaf| leaf.parent == start && first.partner + 1 == end);
        let has_loose_row = loose().any(|leaf| is_row(leaf) || (leaf.kind == Word && !first.is("(")));
        let is_code = tokens[start + 1].kind == Word && !tokens[start + 1].is("new") && !first.is("[");
        let is_marbles = leaves.iter().take(4).any(|leaf| leaf.kind == Quoted && leaf.text.starts_with('W'));
        match levels {
            None if is_code && !is_level => continue,
            None if first.partner == 0 => refuse!(UnclosedBracket, first.text; line = first.line),
            None if stop.kind == Wall || (is_aside && first.is("(")) => continue,
            None => refuse!(BrokenList; line = stop.line),
            Some(2) if has_loose_row && (is_cells || !is_marbles) => refuse!(BrokenList; line = first.line),
            Some(2) if is_cells && (is_level || !first.is("(")) && loose().next().is_none() => {}
            Some(2..) => continue,
            Some(_) => {}
        }
        check_alone(&tokens[start - 2..=start], &tokens[end - 1..])?;
        let before = found.len();
        // A tuple may number its test, or end with the answer.
        let is_tuple = levels == Some(1) && !is_cells && (is_marbles || first.is("("));
        let is_number = |leaf: &&Token| is_tuple && leaf.kind == Number;
        let (head, tail) = (leaves.first().filter(is_number), leaves.last().filter(is_number));
        let leaves = &leaves[head.iter().len()..leaves.len() - tail.iter().len()];
        read(leaves, is_cells, levels == Some(2), found)?;
        if let [board] = &mut found[before..] {
            (board.at, board.lines) = (leaves[0].at, (first.line, tokens[end - 1].line));
            (board.is_bare, board.may_be_a_part) = (false, leaves.len() == 1 && !first.is("[ {"));
        }
        strike(&mut tokens[start..end], rest);
        next = end;
    }
    Ok(())
}

/// Words such as "id" and `r` are made of the letters of ships, but they are no rows.
fn is_row(leaf: &Token) -> bool {
    let count = Alphabet::of(&unescape(leaf.text)).1;
    let is_word = leaf.text.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'v');
    let is_string = leaf.kind == Quoted && (count.is_pure() || (count.is_near() && !is_word));
    is_string || (leaf.kind == Cells && count.pieces > 0 && !is_word)
}

/// Whether the literal at `around[2]` only names symbols, or is an index, an aside or cells of a CSV file.
fn is_mention(around: &[Token], leaves: &[Token]) -> bool {
    let (word, before, first) = (&around[usize::from(!around[1].is(":"))], &around[1], &around[2]);
    let follows_word = word.kind == Word && !first.is_glued && !word.is("board input return");
    let in_sentence = follows_word && word.line == first.line;
    let ends_a_sentence = follows_word && word.line + 1 == first.line;
    let symbols: String = leaves.iter().filter(|leaf| leaf.kind == Quoted).map(|leaf| leaf.text).collect();
    let ((alphabet, count), cells) = (Alphabet::of(&symbols), symbols.as_bytes());
    let is_cells = !leaves.iter().any(|leaf| leaf.is_wide() && is_row(leaf));
    let is_set = cells.len() < 6 && (0..cells.len()).all(|at| !cells[..at].contains(&cells[at]));
    let is_no_board = count.pieces == 0 || (alphabet.game.is_one_row() && !symbols.starts_with('W'));
    let is_value = before.is("= :") && before.line == first.line && (word.kind != Quoted || word.is_wide());
    match first.kind {
        Open if symbols.is_empty() => first.is("(") || first.is_glued,
        _ if is_set && ((count.known > 3 && in_sentence) || (count.known > 4 && ends_a_sentence)) => true,
        Open => is_set && is_cells && in_sentence && (alphabet.game.is_one_row() || first.is("(")),
        _ if is_cells => !is_value || follows_word,
        _ => in_sentence && is_no_board && !before.is(":"),
    }
}

/// Refuses a literal that code goes on to change, or that a slip has cut off from the next.
/// `head` ends with its first token, and `tail` starts with its last.
fn check_alone(head: &[Token], tail: &[Token]) -> Result<()> {
    let (before, first, after, line) = (&head[1], &head[2], &tail[1], tail[0].line);
    let changes = |sign: &Token, next: &Token| sign.is(OPERATORS) && !next.is("*");
    let is_followed = after.line == line && (after.is("[") || changes(after, &tail[2]));
    if is_followed || (head[0].line == first.line && changes(before, &head[0])) {
        refuse!(ComputedList; line = line);
    }
    let is_cut = |side: &Token, is_glued: bool| is_glued && side.kind == Cells && !side.is(".");
    let is_parted = after.line == line && after.text.len() == 1 && after.kind != Close;
    let is_slip = is_parted && matches!(tail[2].kind, Quoted | Comma) && !tail[3].is(":");
    if first.kind == Quoted && (is_slip || is_cut(before, first.is_glued) || is_cut(after, after.is_glued)) {
        refuse!(BrokenList; line = line);
    }
    Ok(())
}

/// A flat list holds rows, as in the statement, and a list of lists holds cells.
fn read(leaves: &[Token], is_cells: bool, is_nested: bool, found: &mut Vec<Entry>) -> Result<()> {
    let (first, mut rows) = (leaves[0], Vec::new());
    let holds_cells = is_nested || (is_cells && Alphabet::of(first.text).0.game.is_one_row());
    for row in leaves.chunk_by(|one, next| holds_cells && one.parent == next.parent) {
        let (line, texts) = (row[0].line, row.iter().map(|leaf| leaf.text).collect::<Vec<_>>());
        if row.iter().any(|leaf| (leaf.kind == Quoted) != (first.kind == Quoted)) {
            refuse!(BrokenList; line = line);
        }
        let text = if holds_cells { cells::join(&texts, rows.len(), line)? } else { unescape(texts[0]) };
        // With no other row to compare it with, a lone space could be a mistyped cell.
        let is_typo = leaves.len() == 1 && text.bytes().filter(|&byte| byte == b' ').count() == 1;
        if leaves.len() == 1 && text.trim_ascii().contains('\n') {
            return blocks::read(&mut lines::split(&text, line)?, true, found);
        }
        rows.push(Row { line, text: if is_typo { text.replaced(" ", "␣") } else { text } });
    }
    cells::read(&rows, first.at, found)
}

fn unescape(text: &str) -> String {
    text.replaced("\\\n", "").replaced("\\r", "").replaced("\\n", "\n").replaced("\\t", "\t")
}
