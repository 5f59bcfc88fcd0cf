//! What a run says and shows about itself.

use crate::support::{Dice, grid};
use ships_and_marbles::Game;
use ships_and_marbles::teaching::{Leg, Run, questions};

fn run(text: &str, start: usize) -> Run {
    Run::new(grid(text), start, None).unwrap()
}

#[test]
fn each_step_and_each_ending_has_its_sentence() {
    let ships = run("vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<", 0);
    assert_eq!(ships.sentence(0), "The ship from (0,0) hits (2,0) after 2 s.");
    assert_eq!(ships.sentence(6), "The ship from (0,1) passes two vacated cells and hits (3,1) after 3 s.");
    assert_eq!(
        ships.sentence(7),
        "The ship from (3,1) passes 3 vacated cells and crosses the top edge after 4 s."
    );
    assert_eq!(ships.sentence(8), "The game ends: 8 flights in 16 s.");
    assert_eq!(run("WB-", 0).sentence(0), "Cell 1 is black and cell 2 is empty, so white jumps there.");
    assert_eq!(run("W-", 0).sentence(1), "White stops in cell 1: it is in the last cell.");
    assert_eq!(run("WBB", 0).sentence(0), "White stops in cell 0: two black marbles are ahead.");
    assert_eq!(
        run("WB", 0).sentence(0),
        "White stops in cell 0: the black marble ahead is in the last cell."
    );
}

#[test]
fn white_looks_behind_a_black_marble_but_not_past_the_row() {
    let marbles = run("W-B-B", 0);
    assert_eq!([0.0, 1.0, 2.0].map(|time| marbles.looks_at(time)), [vec![1], vec![2, 3], vec![4]]);
}

#[test]
fn a_flight_takes_a_layer_outside_all_earlier_ones_that_it_overlaps() {
    assert_eq!(run(">>>><<<<", 3).layers(), [0, 1, 2, 3, 4, 5, 6, 7]);
    let span = |leg: &Leg| {
        let (rows, cols) = ([leg.from.row, leg.to.row], [leg.from.col, leg.to.col]);
        let (line, mut ends) = if rows[0] == rows[1] { ((0, rows[0]), cols) } else { ((1, cols[0]), rows) };
        ends.sort_unstable();
        (line, ends)
    };
    let mut dice = Dice::new(20);
    for _ in 0..300 {
        let board = dice.board(Game::Ships, 9);
        for start in board.starts() {
            let run = Run::new(board.clone(), start, None).unwrap();
            let (spans, layers): (Vec<_>, _) =
                (run.timeline().steps().iter().map(span).collect(), run.layers());
            for (index, (line, [low, high])) in spans.iter().enumerate() {
                let overlaps = |&other: &usize| {
                    spans[other].0 == *line && spans[other].1[0] < *high && *low < spans[other].1[1]
                };
                assert_eq!(
                    layers[index],
                    (0..index).filter(overlaps).map(|other| layers[other] + 1).max().unwrap_or(0)
                );
            }
        }
    }
}

#[test]
fn steps_are_written_as_csv() {
    let header = "step,from_row,from_col,to_row,to_col,kind,duration,elapsed";
    assert_eq!(run(">.<", 0).csv(), format!("{header}\r\n1,0,0,0,2,crash,2,2\r\n2,0,2,0,-1,exit,3,5\r\n"));
    assert_eq!(run("WB-", 0).csv(), format!("{header}\r\n1,0,0,0,2,jump,1,1\r\n"));
}

#[test]
fn questions_are_worth_asking() {
    assert_eq!(questions::tricky_moment(&grid("vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<")), Some((0, 9)));
    assert_eq!(questions::tricky_moment(&grid("..")), None);
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..50).map(move |seed| (game, seed))) {
        let board = questions::fresh_board(game, seed).unwrap();
        let steps = |start| Run::new(board.clone(), start, None).unwrap().timeline().steps().len();
        assert!(board.starts().any(|start| steps(start) >= 6));
    }
}
