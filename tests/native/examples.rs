//! The twenty examples of the two statements.

use serde_json::Value;
use ships_and_marbles::{marbles, ships};

fn examples(game: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../cases/examples.json")).unwrap();
    all[game].as_array().unwrap().clone()
}

#[test]
fn ships_give_their_answers_and_best_starts() {
    assert_eq!(examples("ships").len(), 4);
    for example in examples("ships") {
        let rows: Vec<_> = example["board"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let board = ships::Board::from_rows(&rows).unwrap();
        let solution = board.solve();
        assert_eq!(solution.longest(), example["answer"]);
        let best = solution.best_starts().map(|cell| board.grid().position(cell));
        assert_eq!(Value::from_iter(best.map(|start| vec![start.row, start.col])), example["best_starts"]);
    }
}

#[test]
fn marbles_give_their_answers() {
    assert_eq!(examples("marbles").len(), 16);
    for example in examples("marbles") {
        let board: marbles::Board = example["board"].as_str().unwrap().parse().unwrap();
        assert_eq!(board.play(), example["answer"]);
    }
}
