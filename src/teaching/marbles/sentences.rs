//! Puts a game of marbles into words.

use super::play::white_at;
use crate::marbles::Ending;
use crate::mistakes::OFF_THE_BOARD;
use crate::teaching::{Leg, Run};

pub fn sentence(run: &Run, step: usize) -> String {
    let Some(Leg { from, to, .. }) = run.timeline.steps().get(step) else { return ending(run) };
    match (from.col, to.col) {
        (from, to) if !run.is_right() => format!("White moves from cell {from} to cell {to}."),
        (from, to) if to == from + 1 => format!("Cell {to} is empty, so white steps onto it."),
        (from, to) => format!("Cell {} is black and cell {to} is empty, so white jumps there.", from + 1),
    }
}

pub fn ending(run: &Run) -> String {
    let (white, cells) = (white_at(run, f64::INFINITY), run.grid.cols());
    let reason = match Ending::at(white, cells) {
        _ if white >= cells => return "White has left the board.".into(),
        _ if !run.is_right() => return format!("White stops in cell {white}."),
        Ending::LastCell => "it is in the last cell",
        Ending::TwoBlacks => "two black marbles are ahead",
        Ending::BlackInLastCell => "the black marble ahead is in the last cell",
    };
    format!("White stops in cell {white}: {reason}.")
}

pub fn tally(run: &Run, time: f64) -> String {
    let white = white_at(run, time);
    if white < run.grid.cols() { format!("cell {white}") } else { OFF_THE_BOARD.into() }
}
