//! Marbles, as the rest of the crate sees a game.

use super::{BLACK, EMPTY, Kind, Move, Moves, WHITE, explain};
use crate::game::{Facts, Puzzle};
use crate::generate::Shape;
use crate::mistakes::Mistake::{self, Captures, JumpsARun, JumpsOffTheEnd};
use crate::ships::Solution;
use crate::text::Alphabet;
use crate::{Game, Grid, Leg, Position, Run, Trace};

const SYMBOLS: &[u8] = &[EMPTY, WHITE, BLACK];

static FACTS: Facts = Facts {
    name: "marbles",
    symbols: SYMBOLS,
    first_piece: Some(WHITE),
    is_one_row: true,
    alphabets: &[Alphabet::new(Game::Marbles, SYMBOLS, &["-‐‑−", "Ww○⚪", "Bb●⚫"])],
    shapes: &[Shape { name: "hurdles", is_one_row: true, symbol_at: |_, _, col, _| [EMPTY, BLACK][col % 2] }],
    mistakes: &[Captures, JumpsARun, JumpsOffTheEnd],
    pseudocode: explain::PSEUDOCODE,
    question_size: (1, 16, 36),
};

pub struct Marbles;

impl Puzzle for Marbles {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn run(&self, grid: Grid, start: usize, mistake: Option<Mistake>) -> Run {
        let place = |cell: usize| Position { row: 0, col: cell as i32 };
        let legs = Moves::new(&grid, mistake).map(|Move { from, to, kind }| {
            let points = u32::from(kind == Kind::Jump && mistake == Some(Captures));
            Leg { from: place(from), to: place(to), ticks: 1, kind: kind.name(), points }
        });
        let mut run = Run::of_legs(grid, start, mistake, legs.collect());
        run.departures[start] = 0;
        for (leg, &end) in run.timeline.steps().iter().zip(run.timeline.ends()) {
            if leg.points > 0 {
                run.departures[leg.from.col as usize + 1] = end;
            }
        }
        run
    }

    fn sentence(&self, run: &Run, step: usize) -> String {
        explain::sentence(run, step)
    }

    fn trace(&self, run: &Run, time: f64) -> Trace {
        explain::trace(run, time)
    }

    fn looks_at(&self, run: &Run, time: f64) -> Vec<u32> {
        explain::looks_at(run, time)
    }

    fn result(&self, grid: &Grid, _solution: &Solution, mistake: Option<Mistake>) -> String {
        Moves::new(grid, mistake).final_row()
    }

    fn parting(&self, right: &Run, wrong: &Run, step: usize) -> String {
        explain::parting(right, wrong, step)
    }

    fn shows(&self, grid: &Grid, mistake: Mistake) -> bool {
        Moves::new(grid, Some(mistake)).final_row() != Moves::new(grid, None).final_row()
    }
}
