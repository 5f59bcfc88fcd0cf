//! A path that a student's program printed, to be played beside the right game.
//!
//! A path is the position of the moving piece at each second, from the start on. It may hold anything,
//! so it finds bugs that are on no list.

mod games;
mod legs;
mod lines;
mod parting;

pub(super) use parting::parting;

use super::judge;
use crate::{Game, Grid, Position};

/// The game to look at in what a program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The start of the right game to compare it with.
    pub start: usize,
    /// The first game that goes wrong or, if none does, the longest.
    pub path: Vec<Position>,
    /// How many of the games that were printed go as they should, up to that one.
    pub right_games: usize,
    /// Whether all of them do.
    pub is_right: bool,
}

/// Reads `row col` lines or, for marbles, white's cells or whole rows. Other lines are skipped.
/// `None` if there is no such line, or the board has no start.
///
/// The text may hold one game or that of every start, with or without each one's first and last position.
/// Of a harness's output, only the part for this board is read.
pub fn read(grid: &Grid, text: &str) -> Option<Printed> {
    let text = if judge::is_output(text) { judge::printed_on(grid, text)? } else { text };
    let points = lines::points(grid, text);
    if points.is_empty() {
        return None;
    }
    match grid.game() {
        Game::Ships => games::first_wrong(grid, &points),
        Game::Marbles => whites_game(grid, points),
    }
}

fn whites_game(grid: &Grid, mut path: Vec<Position>) -> Option<Printed> {
    if path[0] != grid.position(0) {
        path.insert(0, grid.position(0));
    }
    // A loop prints white's last cell again in the round that finds no move.
    if let [.., before, last] = path[..]
        && before == last
    {
        path.pop();
    }
    let is_right = parting(&super::Run::new(grid.clone(), 0, None).ok()?, &path).is_none();
    Some(Printed { start: 0, path, right_games: is_right.into(), is_right })
}

/// The seconds that a ship needs between two positions. It cannot overflow, wherever they are.
fn distance(one: Position, other: Position) -> u32 {
    one.row.abs_diff(other.row).saturating_add(one.col.abs_diff(other.col))
}
