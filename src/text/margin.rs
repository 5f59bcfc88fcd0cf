//! What stands to the left of rows: quote marks, bullets, row numbers or a label.

use super::Alphabet;

#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    None,
    /// A chat quote, a bullet or a comment mark.
    Mark(char),
    Number(usize),
    /// `Board:` or `board =`.
    Label,
}

/// Splits a line into what may be a margin, and the rest.
pub fn split(line: &str) -> (Margin, &str) {
    let text = line.trim_start_matches(' ');
    let after_digits = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if let Ok(number) = text[..text.len() - after_digits.len()].parse()
        && let Some(rest) = after_digits.strip_prefix([' ', '\t', ',', ';', ':', ')', '|'])
    {
        return (Margin::Number(number), rest.strip_prefix('|').unwrap_or(rest));
    }
    for mark in ["> ", "- ", "* ", "• ", "# ", "// "] {
        // Before spaced cells, `>` would be a cell itself.
        if let Some(rest) = text.strip_prefix(mark).map(str::trim_ascii)
            && rest.chars().count() > 1
            && !rest.contains([' ', '\t'])
        {
            return (Margin::Mark(mark.chars().next().unwrap_or_default()), rest);
        }
    }
    match text.split_once([':', '=']) {
        Some((label, rest)) if is_label(label) && !rest.trim_ascii().is_empty() => (Margin::Label, rest),
        _ => (Margin::None, line),
    }
}

fn is_label(text: &str) -> bool {
    text.chars().filter(char::is_ascii_alphabetic).count() >= 3
        && Alphabet::all().all(|alphabet| !alphabet.count(text).is_mostly_known())
}

/// Whether the margins of a board's rows follow a pattern. If not, they are typos in the rows.
pub fn are_regular(margins: &[Margin], alphabet: &Alphabet) -> bool {
    let expected = |index: usize| match margins[0] {
        Margin::Number(first) => Margin::Number(first.saturating_add(index)),
        Margin::Label if index > 0 => Margin::None,
        first => first,
    };
    let could_be_a_cell = match margins[0] {
        Margin::Number(_) => true,
        Margin::Mark(mark) => alphabet.symbol(mark).is_some(),
        _ => false,
    };
    (margins.len() > 1 || !could_be_a_cell)
        && (0..margins.len()).all(|index| margins[index] == expected(index))
}
