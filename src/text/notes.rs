//! Tells titles and notes from rows, mistyped ones included.

use super::Alphabet;
use super::alphabet::is_separator;
use super::lines::Line;
use super::sizes::numbers;

/// Whether a line is a row of a board that is `width` wide, or might be a mistyped one. In doubt it is.
pub fn could_be_a_row(line: &Line, alphabet: &Alphabet, width: usize) -> bool {
    let count = alphabet.count(line.body);
    if count.is_pure() || (count.is_mostly_known() && count.pieces > 0 && !is_sentence(line.body)) {
        return true;
    }
    let text = line.text.trim_ascii();
    if numbers(text.trim_end_matches([')', ':'])).is_some() {
        return false;
    }
    let counts = || parts(text).map(|part| alphabet.count(part));
    let holds_a_row =
        counts().any(|part| part.known() > part.foreign.max(1) && (part.pieces > 0 || part.total() == width));
    let lone_cells = counts().filter(|part| part.known() == 1 && part.is_pure()).count();
    let holds_spaced_cells =
        lone_cells >= width || (lone_cells >= 2 && 2 * lone_cells >= parts(text).count());
    let is_phrase = parts(text).any(is_word) && (parts(text).count() > 1 || text.ends_with(':'));
    let has_arrow = text.split(is_letter).any(|rest| alphabet.count(rest).pieces > 0);
    let has_the_shape = alphabet.count(text).total() == width || count.is_mostly_known() || has_arrow;
    holds_a_row || holds_spaced_cells || Alphabet::is_flawless_row(text) || (has_the_shape && !is_phrase)
}

/// Several words, as in "Hello world", half of which is the letters L, R and D.
pub fn is_sentence(text: &str) -> bool {
    text.contains(' ')
        && parts(text).filter(|part| is_word(part) && !Alphabet::is_flawless_row(part)).nth(1).is_some()
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|part| !part.is_empty())
}

/// Three letters in a row.
fn is_word(part: &str) -> bool {
    part.split(|character| !is_letter(character)).any(|letters| letters.chars().nth(2).is_some())
}

/// A letter of any script. Arrows, shapes and punctuation are not.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..'\u{2000}' | '\u{3040}'..='\u{d7ff}')
}
