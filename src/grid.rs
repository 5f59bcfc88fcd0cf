//! The cells of a board of either game.

use crate::error::refuse;
use crate::{Game, Result, limits};
use std::fmt;

/// A zero-based place on a board, or just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Counted from the top.
    pub row: i32,
    /// Counted from the left.
    pub col: i32,
}

impl Position {
    /// The place that `times` steps of `(down, across)` lead to.
    pub fn moved(self, (down, across): (i32, i32), times: i32) -> Self {
        Self { row: self.row + down * times, col: self.col + across * times }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.col)
    }
}

/// A rectangle of a game's symbols, within the limits. A *cell* is an index in reading order.
///
/// A grid may have no ship, as in an editor. [`ships::Board`](crate::ships::Board) has at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    game: Game,
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// Checks `cells`, which are the statement's ASCII symbols row by row.
    pub fn new(game: Game, cols: usize, cells: Vec<u8>) -> Result<Self> {
        let rows = cells.len().div_ceil(cols.max(1));
        limits::check_size(rows, cols)?;
        if rows * cols != cells.len() || (game.is_one_row() && rows > 1) {
            refuse!(NotARectangle, cells.len(), game.name(), cols);
        }
        let is_symbol = byte_set(game.symbols());
        let grid = Self { game, cols, cells };
        if let Some(cell) = grid.cells.iter().position(|&symbol| !is_symbol[usize::from(symbol)]) {
            refuse!(InvalidCell; row = cell / cols, col = cell % cols);
        }
        if let Some(piece) = game.spec().first_piece {
            let mut places = (0..cols).filter(|&cell| grid.cells[cell] == piece);
            let piece = piece as char;
            match (places.next(), places.next()) {
                (Some(0), None) => {}
                (_, Some(second)) => {
                    refuse!(SecondWhite, piece; row = 0, col = second)
                }
                (Some(cell), _) => refuse!(WhiteNotFirst, piece; row = 0, col = cell),
                (None, _) => refuse!(NoWhite, piece, piece),
            }
        }
        Ok(grid)
    }

    /// A board with `symbol_at(row, col)` in each cell that the game leaves free.
    pub(crate) fn build(
        game: Game,
        (rows, cols): (usize, usize),
        symbol_at: &mut dyn FnMut(usize, usize) -> u8,
    ) -> Result<Self> {
        let rows = if game.is_one_row() { 1 } else { rows };
        limits::check_size(rows, cols)?;
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| symbol_at(row, col)));
        }
        if let Some(piece) = game.spec().first_piece {
            cells[0] = piece;
        }
        Self::new(game, cols, cells)
    }

    /// The puzzle that the cells belong to.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The statement's ASCII symbols, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The row and column of a cell.
    pub fn position(&self, cell: usize) -> Position {
        Position { row: (cell / self.cols) as i32, col: (cell % self.cols) as i32 }
    }

    /// The cell at a position, or `None` outside the board.
    pub fn cell(&self, Position { row, col }: Position) -> Option<usize> {
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (col < self.cols && row < self.rows()).then(|| row * self.cols + col)
    }

    /// Whether a game can start from this cell.
    pub fn is_start(&self, cell: usize) -> bool {
        match self.game.fixed_start() {
            Some(start) => cell == start,
            None => self.cells.get(cell).is_some_and(|&symbol| symbol != self.game.empty()),
        }
    }

    /// The cells that a game can start from, in reading order.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        let empty = self.game.empty();
        let candidates = if self.game.spec().first_piece.is_some() { 1 } else { self.cells.len() };
        (0..candidates).filter(move |&cell| self.cells[cell] != empty)
    }

    /// Refuses a board of another game than `game`.
    pub(crate) fn of_game(self, game: Game) -> Result<Self> {
        if self.game != game {
            refuse!(OtherGame, self.game.name(), game.name());
        }
        Ok(self)
    }
}

/// A table of which bytes are `members`. Looking a cell up in it takes no branch to mispredict.
pub(crate) const fn byte_set(mut members: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [member, rest @ ..] = members {
        table[*member as usize] = true;
        members = rest;
    }
    table
}
