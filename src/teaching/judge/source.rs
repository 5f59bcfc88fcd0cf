//! Recognises a student's source code: its language, its game, and the function to call.

use super::Language;
use super::code::Code;
use crate::Game;

/// The function that plays a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game that it plays.
    pub game: Game,
    /// Its name.
    pub method: &'static str,
    /// The class or namespace that it is in, if any.
    pub owner: Option<String>,
    /// Whether the owner is a C++ namespace, of which there are no instances.
    pub is_in_namespace: bool,
}

/// What a program is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What it is written in.
    pub language: Language,
    /// `None` if it has no function of a known name.
    pub entry: Option<Entry>,
    /// Whether it defines `main`.
    pub has_main: bool,
    /// The first line of a script that reads input, counted from 1.
    pub input_line: Option<usize>,
    /// In Java, the class after which the file must be named.
    pub public_class: Option<String>,
    /// In Java, the package that it declares.
    pub package: Option<String>,
}

/// The statement's class, and the names that its method goes by, the statement's first.
pub(super) fn names(game: Game) -> (&'static str, &'static [&'static str]) {
    match game {
        Game::Ships => ("EllysGame", &["getMax", "get_max"]),
        Game::Marbles => ("MojtabaMahdiDooz", &["play"]),
    }
}

impl Source {
    /// Reads a program. The language and the game are recognised unless they are given.
    ///
    /// A board in a line of code, or a test that only calls the function, is no program.
    pub fn read(text: &str, known: Option<Language>, game: Option<Game>) -> Option<Self> {
        let language = known.or_else(|| Language::of(text))?;
        let code = Code::new(text, language);
        let entry = code.games(game).into_iter().find_map(|game| code.entry(game));
        let has_main = code.defines("main");
        let has_one_of = |words: &[&str]| words.iter().any(|word| code.has(word));
        let is_code = code.has("(") && code.has("=") && has_one_of(&["return", "while"]);
        let has_rules = code.has("[") && code.has("if") && has_one_of(&["while", "for"]);
        // A statement also has a signature and the word "return", but it is long.
        let is_stub = entry.is_some()
            && code.is_short()
            && has_one_of(&["def", "{"])
            && has_one_of(&["return", "pass", "raise", "throw"]);
        (known.is_some() || is_stub || (is_code && (entry.is_some() || has_rules))).then(|| Self {
            language,
            entry,
            has_main,
            input_line: code.input_line(),
            public_class: code
                .name_after(&["public", "class"])
                .or_else(|| code.name_after(&["public", "final", "class"])),
            package: code.name_after(&["package"]),
        })
    }
}
