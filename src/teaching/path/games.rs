//! Finds the first game of ships that goes wrong, among all the positions that a program printed.
//!
//! A print statement in the flight's loop runs for every start, in reading order. Depending on where it
//! stands, it leaves out each game's start, or its last position outside the board. The positions are read
//! once for each start that they can begin with, and the most likely reading is believed.

use super::{Printed, distance};
use crate::ships::{Flights, Switches};
use crate::{Grid, Position};

/// A stretch of the printed positions, taken as the game from one start.
#[derive(Clone, Copy)]
struct Stretch {
    start: usize,
    first: usize,
    /// The end of the positions that agree with the right game.
    end: usize,
    is_whole: bool,
}

impl Stretch {
    fn is_silent(self) -> bool {
        self.is_whole && self.end == self.first
    }
}

/// What speaks for a reading, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    is_right: bool,
    /// Whether it begins as the page asks: with the position of the first ship.
    is_as_asked: bool,
    explained: usize,
    prints_starts: bool,
    is_from_first_ship: bool,
}

struct Reader<'a> {
    grid: &'a Grid,
    points: &'a [Position],
    prints_starts: bool,
    prints_exits: bool,
    /// Whether the program flies on at negative indexes, so that no exit there is the end of a game.
    passes_the_edge: bool,
    flights: Flights,
}

pub fn first_wrong(grid: &Grid, points: &[Position]) -> Option<Printed> {
    let flights = Flights::new(grid.clone(), Switches::default());
    let prints_exits = points.iter().any(|&point| grid.cell(point).is_none());
    let passes_the_edge = points.iter().any(|point| point.row < -1 || point.col < -1);
    let mut reader = Reader { grid, points, prints_starts: true, prints_exits, passes_the_edge, flights };
    let first_ship = grid.starts().next()?;
    let mut readings = Vec::new();
    for prints_starts in [false, true] {
        reader.prints_starts = prints_starts;
        for start in reader.starts_for(points[0]) {
            let (explained, printed) = reader.read(start);
            let is_from_first_ship = start == first_ship;
            let is_as_asked = prints_starts && is_from_first_ship;
            let likelihood = Likelihood {
                is_right: printed.is_right,
                is_as_asked,
                explained,
                prints_starts,
                is_from_first_ship,
            };
            readings.push((likelihood, printed));
        }
    }
    // A program that also starts on empty cells begins in the corner. That is no first step of a ship beside it.
    if grid.cell(points[0]) == Some(0) && first_ship != 0 {
        readings.retain(|(likelihood, _)| likelihood.explained > 0);
    }
    match readings.into_iter().max_by_key(|&(likelihood, _)| likelihood) {
        Some((_, printed)) => Some(printed),
        None => Some(reader.read(first_ship).1),
    }
}

impl Reader<'_> {
    /// How many positions are explained if the first game is from `start`, and the game to look at.
    fn read(&mut self, start: usize) -> (usize, Printed) {
        let mut game = self.follow(start, 0);
        let (mut longest, mut right_games) = (game, 0);
        while game.is_whole && !game.is_silent() {
            if game.end - game.first > longest.end - longest.first {
                longest = game;
            }
            if game.end == self.points.len() {
                let (path, right_games) = (self.path(longest, longest.end), right_games + 1);
                return (game.end, Printed { start: longest.start, path, right_games, is_right: true });
            }
            let Some(next) = self.game_after(game) else { break };
            (game, right_games) = (next, right_games + 1);
        }
        let path = self.path(game, self.end_of_wrong(game));
        (game.end, Printed { start: game.start, path, right_games, is_right: false })
    }

    /// The starts whose games may begin with this position.
    fn starts_for(&self, point: Position) -> Vec<usize> {
        let ways: &[_] = if self.prints_starts { &[(0, 0)] } else { &[(-1, 0), (0, -1), (0, 1), (1, 0)] };
        let cell = |&(down, across): &(i32, i32)| {
            self.grid
                .cell(Position { row: point.row.checked_add(down)?, col: point.col.checked_add(across)? })
        };
        ways.iter().filter_map(cell).filter(|&cell| self.grid.is_start(cell)).collect()
    }

    /// The game that follows a whole one. `None` if the next position rather carries that one on.
    fn game_after(&mut self, previous: Stretch) -> Option<Stretch> {
        let (first, point) = (previous.end, self.points[previous.end]);
        let last = self.points[first - 1];
        let could_carry_on = distance(last, point) <= 1;
        if could_carry_on && self.passes_the_edge && last.row.min(last.col) < 0 {
            return None;
        }
        let next_cell = previous.start + 1;
        let has_left = self.prints_starts && self.grid.cell(last).is_none();
        if has_left && self.grid.cell(point) == Some(next_cell) && !self.grid.is_start(next_cell) {
            // It starts on an empty cell, so nothing of that game agrees.
            return Some(Stretch { first, is_whole: false, ..previous });
        }
        let mut due = self.start_after(previous.start);
        while let Some(silent) = due.filter(|&start| self.follow(start, first).is_silent()) {
            due = self.start_after(silent);
        }
        let prints_starts = self.prints_starts;
        let games = self.starts_for(point).into_iter().map(|start| self.follow(start, first));
        let is_due = |game: &Stretch| Some(game.start) == due;
        // Other starts than the one that is due need more evidence: a leap, or a whole game further on.
        let is_likely = |game: &Stretch| {
            let is_later = game.start > previous.start;
            let is_evident =
                if could_carry_on { is_later && game.is_whole } else { is_later || prints_starts };
            !game.is_silent() && (is_due(game) || is_evident)
        };
        games.filter(is_likely).max_by_key(|game| (is_due(game), game.is_whole, game.end))
    }

    fn start_after(&self, previous: usize) -> Option<usize> {
        (previous + 1..self.grid.cells().len()).find(|&cell| self.grid.is_start(cell))
    }

    /// Compares the positions from `first` on with the right game from `start`.
    fn follow(&mut self, start: usize, first: usize) -> Stretch {
        let Self { grid, points, prints_starts, prints_exits, flights, .. } = self;
        flights.restore();
        flights.launch(start);
        let flown = flights.flat_map(|flight| {
            (1..=flight.seconds as i32).map(move |seconds| flight.from.moved(flight.heading.delta(), seconds))
        });
        let printed = flown.filter(|&position| *prints_exits || grid.cell(position).is_some());
        let mut game = Stretch { start, first, end: first, is_whole: false };
        for position in prints_starts.then(|| grid.position(start)).into_iter().chain(printed) {
            if points.get(game.end) != Some(&position) {
                return game;
            }
            game.end += 1;
        }
        Stretch { is_whole: true, ..game }
    }

    /// Where a game that has gone wrong ends: outside the board, or before a leap to the next start.
    fn end_of_wrong(&self, game: Stretch) -> usize {
        let points = self.points;
        let is_leap = |index: usize| index > 0 && distance(points[index - 1], points[index]) > 1;
        let Some(&stray) = points.get(game.end) else { return game.end };
        let next_start = self.start_after(game.start).map(|cell| self.grid.position(cell));
        if is_leap(game.end)
            && next_start.is_some_and(|start| distance(start, stray) == u32::from(!self.prints_starts))
        {
            return game.end;
        }
        let has_ended = |&index: &usize| is_leap(index) || self.grid.cell(points[index - 1]).is_none();
        (game.end + 1..points.len()).find(has_ended).unwrap_or(points.len())
    }

    /// A game's positions before `end`, with its start where the program leaves that out.
    fn path(&self, game: Stretch, end: usize) -> Vec<Position> {
        let start = self.grid.position(game.start);
        let mut path = self.points[game.first..end].to_vec();
        if path.first().is_none_or(|&first| !self.prints_starts && distance(start, first) <= 1) {
            path.insert(0, start);
        }
        path
    }
}
