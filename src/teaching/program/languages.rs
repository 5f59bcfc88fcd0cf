//! The languages that the solutions are written in.

use super::{Line, lines, pseudocode_source};
use crate::Game;

/// A language that has a solution of each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "The names say it all.")]
pub enum Language {
    Pseudocode,
    Python,
    Java,
    Cpp,
    JavaScript,
}

impl Language {
    /// Every language, in the order in which they are offered.
    pub const ALL: [Self; 5] = [Self::Pseudocode, Self::Python, Self::Java, Self::Cpp, Self::JavaScript];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        ["pseudocode", "python", "java", "cpp", "javascript"][self as usize]
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        ["Pseudocode", "Python", "Java", "C++", "JavaScript"][self as usize]
    }

    /// The lines of the game's solution.
    pub fn solution(self, game: Game) -> impl Iterator<Item = Line> {
        lines(match (game, self) {
            (_, Self::Pseudocode) => pseudocode_source(game),
            (Game::Ships, Self::Python) => include_str!("ships/EllysGame.py"),
            (Game::Ships, Self::Java) => include_str!("ships/EllysGame.java"),
            (Game::Ships, Self::Cpp) => include_str!("ships/EllysGame.cpp"),
            (Game::Ships, Self::JavaScript) => include_str!("ships/EllysGame.js"),
            (Game::Marbles, Self::Python) => include_str!("marbles/MojtabaMahdiDooz.py"),
            (Game::Marbles, Self::Java) => include_str!("marbles/MojtabaMahdiDooz.java"),
            (Game::Marbles, Self::Cpp) => include_str!("marbles/MojtabaMahdiDooz.cpp"),
            (Game::Marbles, Self::JavaScript) => include_str!("marbles/MojtabaMahdiDooz.js"),
        })
    }
}
