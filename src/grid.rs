//! The cells of a board of either game.

use crate::{Result, limits};
use std::fmt;

/// Which puzzle a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Ships,
    Marbles,
}

/// A zero-based place on a board, or just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub row: i32,
    pub col: i32,
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.col)
    }
}

/// A rectangle of a game's symbols, within the limits. A *cell* is an index in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    game: Game,
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    pub fn new(game: Game, cols: usize, cells: Vec<u8>) -> Result<Self> {
        limits::check_size(cells.len() / cols.max(1), cols)?;
        Ok(Self { game, cols, cells })
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The statement's ASCII symbols, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn position(&self, cell: usize) -> Position {
        Position { row: (cell / self.cols) as i32, col: (cell % self.cols) as i32 }
    }
}
