//! Tells a student exactly how to run a harness.

use super::source::names;
use super::{Language, Source};
use crate::Game;

/// What to do with a harness, once it is copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Steps {
    /// The file that holds the student's code, with the harness below it.
    pub file: String,
    /// The commands that run it, one to a line.
    pub commands: String,
    /// A sentence on what could keep the harness from running, or nothing.
    pub caution: String,
}

/// The steps that go with the [`harness`](super::harness()) of the same arguments.
pub fn steps(language: Language, game: Game, source: Option<&Source>) -> Steps {
    let source = source.filter(|source| source.language == language);
    let (file, commands) = match language {
        Language::Python => ("game.py".into(), "python3 game.py".into()),
        Language::JavaScript => ("game.js".into(), "node game.js".into()),
        Language::Cpp => ("game.cpp".into(), "g++ game.cpp -o game\n./game".into()),
        Language::Java => {
            let class = source.and_then(|source| source.public_class.as_deref()).unwrap_or(names(game).0);
            let commands = match source.and_then(|source| source.package.as_deref()) {
                Some(package) => format!("javac -d . {class}.java\njava {package}.Harness"),
                None => format!("javac {class}.java\njava Harness"),
            };
            (format!("{class}.java"), commands)
        }
    };
    let caution = match (language, source.map(|source| source.input_line)) {
        (Language::Java, _) => {
            "If you cannot choose the class to run, begin your main with Harness.main(null);".into()
        }
        (Language::Cpp, None) => "If you have a main of your own, delete the harness's last line.".into(),
        (Language::Cpp, _) | (_, Some(None)) => String::new(),
        (_, None) => "First take out any code that reads input.".into(),
        (_, Some(Some(line))) => format!("First take out the code that reads input, as on line {line}."),
    };
    Steps { file, commands, caution }
}
