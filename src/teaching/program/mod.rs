//! Each game's complete solution in five languages, and where a run stands in it.
//!
//! The programs are real source files in `ships/` and `marbles/`. A comment such as `// @launch`
//! marks the line that a [`Trace`] with that stop lights. The comments are never shown.

mod languages;

pub use languages::Language;

use super::{Run, marbles, ships};
use crate::Game;
use crate::text::Strings;

/// The value of a variable that has none yet.
pub(super) const UNSET: &str = "–";

/// Where the program stands at some moment.
///
/// The lit line is true of the variables: a condition holds, an assignment has been made,
/// and a move is under way from the place that they give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The name that marks the lit line in every language.
    pub stop: &'static str,
    /// The name and the value of each variable.
    pub variables: Vec<(&'static str, String)>,
    /// A count that every step lowers, which is why the game ends: what is left, and of how many.
    pub remaining: (usize, usize),
}

/// A line of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The line as it is shown.
    pub text: &'static str,
    marks: &'static str,
}

impl Line {
    /// The stops at which it is lit.
    pub fn stops(&self) -> impl Iterator<Item = &'static str> {
        self.marks.split('@').skip(1).map(str::trim_ascii)
    }
}

/// The pseudocode alone, for a module that has no room for the other languages.
pub fn pseudocode(game: Game) -> impl Iterator<Item = Line> {
    lines(pseudocode_source(game))
}

fn pseudocode_source(game: Game) -> &'static str {
    match game {
        Game::Ships => include_str!("ships/pseudocode.txt"),
        Game::Marbles => include_str!("marbles/pseudocode.txt"),
    }
}

fn lines(source: &'static str) -> impl Iterator<Item = Line> {
    source.lines().map(|line| match line.find('@') {
        Some(at) => Line { text: line.part(..at).trim_end_matches([' ', '#', '/']), marks: line.part(at..) },
        None => Line { text: line, marks: "" },
    })
}

/// A value in words, with the character that the program compares it with.
pub(super) fn described(word: &str, symbol: u8) -> String {
    format!("{word} '{}'", char::from(symbol))
}

impl Run {
    /// Where the program stands at `time`.
    pub fn trace(&self, time: f64) -> Trace {
        match self.grid.game() {
            Game::Ships => ships::trace::trace(self, time),
            Game::Marbles => marbles::trace::trace(self, time),
        }
    }
}
