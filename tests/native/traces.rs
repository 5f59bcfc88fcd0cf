//! The lit line and the variables describe the same moment, in every language.

use crate::support::{Dice, grid};
use ships_and_marbles::Game;
use ships_and_marbles::teaching::Run;
use ships_and_marbles::teaching::program::{Language, Trace};

/// What a side panel and a projector have room for.
const MOST_COLUMNS: usize = 41;

fn lit_line(game: Game, language: Language, trace: &Trace) -> &'static str {
    let lit: Vec<_> =
        language.solution(game).filter(|line| line.stops().any(|stop| stop == trace.stop)).collect();
    assert_eq!(lit.len(), 1, "{language:?} has one line for {}", trace.stop);
    lit[0].text.trim()
}

/// Reads a condition from the line's own text, and evaluates it on the variables. `None` for any other line.
fn holds(line: &str, trace: &Trace) -> Option<bool> {
    let (_, condition) = line.split_once("if ")?;
    let words: Vec<_> = condition.trim_start_matches('(').split(' ').collect();
    let (_, value) = trace.variables.iter().find(|(name, _)| *name == words[0]).unwrap();
    let is_quoted_symbol = || value.ends_with(&format!("'{}'", &words[2][1..2]));
    Some(match words[1] {
        "is" => value.starts_with(words.last().unwrap().trim_end_matches(':')),
        "==" | "===" => is_quoted_symbol(),
        "!=" | "!==" => value.contains('\'') && !is_quoted_symbol(),
        other => panic!("{other} is no comparison"),
    })
}

#[test]
fn every_lit_condition_is_true_of_the_values_shown() {
    let mut dice = Dice::new(130);
    let mut conditions = 0;
    for board in std::iter::once(grid("W-B--B---BB-")).chain((0..120).map(|_| dice.any_board(8))) {
        let Some(start) = board.starts().last() else { continue };
        let run = Run::new(board.clone(), start, None).unwrap();
        for tenths in 0..=10 * run.timeline().length() {
            let trace = run.trace(f64::from(tenths) / 10.0);
            for language in Language::ALL {
                let line = lit_line(board.game(), language, &trace);
                assert_ne!(holds(line, &trace), Some(false), "{line} with {trace:?} on {board:?}");
                conditions += usize::from(holds(line, &trace).is_some());
            }
        }
    }
    assert!(conditions > 5000, "only {conditions} conditions were lit");
}

fn told(text: &str, time: f64) -> String {
    let board = grid(text);
    let trace = Run::new(board.clone(), 0, None).unwrap().trace(time);
    let values: Vec<_> = trace.variables.iter().map(|(_, value)| value.as_str()).collect();
    let line = lit_line(board.game(), Language::Pseudocode, &trace);
    format!("{line} | {} | {} left", values.join(", "), trace.remaining.0)
}

#[test]
fn a_game_of_ships_goes_through_fly() {
    assert_eq!(
        [0.0, 0.3, 1.5, 2.0, 5.0].map(|time| told(">.<", time)),
        [
            "seconds = 0 | 0, 0, 0, ship '>', – | 2 left",
            "grid[r][c] = empty | 0, 0, 0, empty '.', right '>' | 2 left",
            "move (r, c) along heading | 0, 1, 1, empty '.', right '>' | 2 left",
            "if grid[r][c] is a ship: | 0, 2, 2, ship '<', right '>' | 1 left",
            "return seconds | 0, -1, 5, no cell, left '<' | 0 left",
        ]
    );
}

#[test]
fn between_two_moves_the_lit_line_looks_ahead() {
    assert_eq!(
        [0.0, 1.0, 1.7, 2.0, 3.0].map(|time| told("W-B--B", time)),
        [
            "white = 0 | 0, –, – | 5 left",
            "else if beyond is empty: | 1, black 'B', empty '-' | 4 left",
            "white += 2 | 1, black 'B', empty '-' | 4 left",
            "if next is empty: | 3, empty '-', black 'B' | 2 left",
            "return row | 4, black 'B', no cell | 1 left",
        ]
    );
}

#[test]
fn lines_are_short_and_shown_without_their_marks() {
    for (game, language) in Game::ALL.into_iter().flat_map(|game| Language::ALL.map(|each| (game, each))) {
        for line in language.solution(game) {
            assert!(line.text.len() <= MOST_COLUMNS, "{}", line.text);
            assert!(!line.text.contains('@') && !line.text.ends_with([' ', '#', '/']), "{}", line.text);
        }
    }
}
