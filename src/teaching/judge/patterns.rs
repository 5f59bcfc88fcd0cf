//! What the boards on which a program fails have in common.

use super::trial::{Trial, Verdict};
use crate::marbles::{self, Ending, Kind};
use crate::mistakes::{self, Mistake, Outcome};
use crate::ships::{Flights, Heading, Solution};
use crate::{Game, Grid};

/// The end of "It fails only …", and whether a board is of that kind.
type Feature = (&'static str, fn(&Grid) -> bool);
/// The words around a number, and a board's number.
type Measure = (&'static str, &'static str, fn(&Trial) -> u64);

const SHIPS: &[Feature] = &[
    ("on boards that are not square", |grid| grid.rows() != grid.cols()),
    ("on boards that are wider than they are tall", |grid| grid.rows() < grid.cols()),
    ("on boards that are taller than they are wide", |grid| grid.rows() > grid.cols()),
    ("on square boards", |grid| grid.rows() == grid.cols()),
    ("on boards of one cell", |grid| grid.cells().len() == 1),
    ("on boards of one row", |grid| grid.rows() == 1),
    ("on boards of one column", |grid| grid.cols() == 1),
    ("on boards of one row or one column", |grid| grid.rows() == 1 || grid.cols() == 1),
    ("on boards with one ship", |grid| grid.starts().count() == 1),
    ("on boards with several ships", |grid| grid.starts().count() > 1),
    ("on boards with a < ship", |grid| grid.cells().contains(&b'<')),
    ("on boards with a > ship", |grid| grid.cells().contains(&b'>')),
    ("on boards with a ^ ship", |grid| grid.cells().contains(&b'^')),
    ("on boards with a v ship", |grid| grid.cells().contains(&b'v')),
    ("on boards with a < or > ship", |grid| grid.cells().iter().any(|ship| b"<>".contains(ship))),
    ("on boards with a ^ or v ship", |grid| grid.cells().iter().any(|ship| b"^v".contains(ship))),
    ("where a game ends over the left edge", |grid| can_exit(grid, Heading::Left)),
    ("where a game ends over the right edge", |grid| can_exit(grid, Heading::Right)),
    ("where a game ends over the top edge", |grid| can_exit(grid, Heading::Up)),
    ("where a game ends over the bottom edge", |grid| can_exit(grid, Heading::Down)),
    ("on boards with an empty cell", |grid| grid.cells().contains(&b'.')),
    ("on boards with no empty cell", |grid| !grid.cells().contains(&b'.')),
    ("where a game comes back to a cell whose ship has gone", |grid| {
        mistakes::outcome(grid, Mistake::ShipsStay.into()) == Outcome::NeverEnds
    }),
    ("where every best start is in the first row", |grid| best_starts_are(grid, &|row, _| row == 0)),
    ("where every best start is in the first column", |grid| best_starts_are(grid, &|_, col| col == 0)),
    ("where every best start is in the last row", |grid| {
        best_starts_are(grid, &|row, _| row + 1 == grid.rows())
    }),
    ("where every best start is in the last column", |grid| {
        best_starts_are(grid, &|_, col| col + 1 == grid.cols())
    }),
    ("where every best start is in the last row or column", |grid| {
        best_starts_are(grid, &|row, col| row + 1 == grid.rows() || col + 1 == grid.cols())
    }),
    ("where every best start is in the first row or column", |grid| {
        best_starts_are(grid, &|row, col| row == 0 || col == 0)
    }),
];

const MARBLES: &[Feature] = &[
    ("on the row of one cell", |grid| grid.cols() == 1),
    ("where white ends in the last cell", |grid| moves(grid).ending() == Ending::LastCell),
    ("where two black marbles stop white", |grid| moves(grid).ending() == Ending::TwoBlacks),
    ("where a black marble in the last cell stops white", |grid| {
        moves(grid).ending() == Ending::BlackInLastCell
    }),
    ("where a black marble stops white", |grid| moves(grid).ending() != Ending::LastCell),
    ("where white cannot move at all", |grid| moves(grid).next().is_none()),
    ("where white moves", |grid| moves(grid).next().is_some()),
    ("where white jumps", |grid| jumps(grid) > 0),
    ("where white jumps more than once", |grid| jumps(grid) > 1),
    ("where white's first move is a jump", |grid| {
        moves(grid).next().is_some_and(|first| first.kind == Kind::Jump)
    }),
    ("where white's last move is a jump", |grid| {
        moves(grid).last().is_some_and(|last| last.kind == Kind::Jump)
    }),
    ("on rows with no black marble", |grid| !grid.cells().contains(&marbles::BLACK)),
    ("on rows with a black marble", |grid| grid.cells().contains(&marbles::BLACK)),
];

const SHIPS_MEASURES: &[Measure] = &[
    ("where the answer is", " or more", |trial| {
        if let Outcome::Number(seconds) = trial.answer { seconds } else { 0 }
    }),
    ("on boards of", " rows or more", |trial| trial.grid.rows() as u64),
    ("on boards of", " columns or more", |trial| trial.grid.cols() as u64),
    ("on boards with a side of", " cells or more", |trial| trial.grid.rows().max(trial.grid.cols()) as u64),
    ("on boards of", " cells or more", |trial| trial.grid.cells().len() as u64),
];

const MARBLES_MEASURES: &[Measure] = &[
    ("where white makes", " moves or more", |trial| moves(&trial.grid).count() as u64),
    ("on rows of", " cells or more", |trial| trial.grid.cols() as u64),
];

/// A feature is mentioned only if this few of all choices of as many boards would share it too.
const CHANCE: f64 = 0.02;

/// One sentence that is true of every failure, and is unlikely to be so by chance.
pub fn shared_by_boards(game: Game, trials: &[Trial]) -> Option<String> {
    let (failures, passes): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.fails());
    // One silence says nothing about the boards that were never tried.
    if passes.is_empty() || failures.iter().all(|trial| trial.verdict == Verdict::Stops) {
        return None;
    }
    let (features, measures) = match game {
        Game::Ships => (SHIPS, SHIPS_MEASURES),
        Game::Marbles => (MARBLES, MARBLES_MEASURES),
    };

    // Each description, with the number of passing boards that it fits too.
    let mut descriptions = Vec::new();
    for (words, holds) in features {
        if failures.iter().all(|trial| holds(&trial.grid)) {
            descriptions.push((words.to_string(), passes.iter().filter(|trial| holds(&trial.grid)).count()));
        }
    }
    for (before, after, measure) in measures {
        let least = failures.iter().map(|trial| measure(trial)).min()?;
        let exceptions = passes.iter().filter(|trial| measure(trial) >= least).count();
        // Any failures have a least size, so it counts for less than a feature that fits as well.
        descriptions.push((format!("{before} {least}{after}"), 2 * exceptions));
    }
    let (words, exceptions) = descriptions.into_iter().min_by_key(|description| description.1)?;
    let share = (failures.len() + exceptions) as f64 / trials.len() as f64;
    let chance = failures.iter().fold(1.0, |chance, _| chance * share);
    (exceptions == 0 || chance < CHANCE).then(|| format!("Among the boards tried, it fails only {words}."))
}

fn can_exit(grid: &Grid, heading: Heading) -> bool {
    let mut flights = Flights::new(grid.clone(), Default::default());
    grid.starts().any(|start| {
        flights.restore();
        flights.launch(start);
        flights.by_ref().last().is_some_and(|last| last.heading == heading)
    })
}

fn best_starts_are(grid: &Grid, is_there: &dyn Fn(usize, usize) -> bool) -> bool {
    Solution::of(grid).best_starts().all(|cell| is_there(cell / grid.cols(), cell % grid.cols()))
}

fn moves(grid: &Grid) -> marbles::Moves {
    marbles::Moves::new(grid, Default::default())
}

fn jumps(grid: &Grid) -> usize {
    moves(grid).filter(|step| step.kind == Kind::Jump).count()
}
