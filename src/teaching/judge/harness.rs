//! Writes the short program that a student runs with their own code.
//!
//! In a template, a line that begins with `S|` is for ships alone, and one with `M|` for marbles.

use super::source::names;
use super::{Entry, Language, Source, suite};
use crate::Game;

/// How much of the suite goes on one line.
const WIDTH: usize = 100;

/// The harness of a game. With the student's `source`, it calls just their function.
pub fn harness(language: Language, game: Game, source: Option<&Source>) -> String {
    let template = match language {
        Language::Python => include_str!("harnesses/python.txt"),
        Language::Java => include_str!("harnesses/java.txt"),
        Language::Cpp => include_str!("harnesses/cpp.txt"),
        Language::JavaScript => include_str!("harnesses/javascript.txt"),
    };
    let source = source.filter(|source| source.language == language);
    let entry = source.and_then(|source| source.entry.as_ref()).filter(|entry| entry.game == game);
    let markers = [
        ("S|", game == Game::Ships),
        ("M|", game == Game::Marbles),
        // These lines look for the function, and call one that is known.
        ("?|", entry.is_none()),
        ("!|", entry.is_some()),
        // This one supplies a `main` that the student lacks.
        ("+|", !source.is_some_and(|source| source.has_main)),
    ];

    let mut text = String::new();
    for mut line in template.split_inclusive('\n') {
        let mut is_wanted = true;
        while let Some((marker, applies)) = markers.iter().find(|(marker, _)| line.starts_with(marker)) {
            is_wanted &= applies;
            line = &line[marker.len()..];
        }
        if !is_wanted {
            continue;
        }
        match line.split_once("$BOARDS") {
            Some((before, after)) => {
                for part in suite::packed(game).as_bytes().chunks(WIDTH) {
                    text += before;
                    text.extend(part.iter().copied().map(char::from));
                    text += after;
                }
            }
            None => text += line,
        }
    }
    let (class, methods) = names(game);
    let call = entry.map_or_else(String::new, |entry| call(language, entry));
    let gaps = [("$TAG", &*suite::tag(game)), ("$CLASS", class), ("$METHOD", methods[0]), ("$CALL", &call)];
    gaps.iter().fold(text, |text, (gap, filling)| text.replace(gap, filling))
}

fn call(language: Language, Entry { method, owner, is_in_namespace, .. }: &Entry) -> String {
    match (owner, language) {
        (None, _) => method.to_string(),
        (Some(owner), Language::Cpp) if *is_in_namespace => format!("{owner}::{method}"),
        (Some(owner), Language::Cpp) => format!("std::make_unique<{owner}>()->{method}"),
        (Some(owner), Language::Python) => format!("{owner}().{method}"),
        (Some(owner), Language::Java) => format!("new {owner}().{method}"),
        (Some(owner), Language::JavaScript) => {
            format!("({owner}.{method} ? {owner} : new {owner}()).{method}")
        }
    }
}
