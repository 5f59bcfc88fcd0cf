//! A row of marbles that can be played.

use super::{Moves, Switches};
use crate::{Error, Game, Grid, Result, text};
use std::str::FromStr;

/// A row with the white marble in its first cell.
///
/// ```
/// use ships_and_marbles::marbles::{Board, Kind, Move};
///
/// let board: Board = "WB--".parse()?;
/// assert_eq!(board.moves().next(), Some(Move { from: 0, to: 2, kind: Kind::Jump }));
/// assert_eq!(board.play(), "-B-W");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Grid);

impl Board {
    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// White's moves, one by one.
    pub fn moves(&self) -> Moves {
        Moves::new(&self.0, Switches::default())
    }

    /// The row once white cannot move: TopCoder's `play`.
    pub fn play(&self) -> String {
        self.moves().final_row().unwrap_or_default()
    }
}

impl TryFrom<Grid> for Board {
    type Error = Error;

    fn try_from(grid: Grid) -> Result<Self> {
        grid.of_game(Game::Marbles).map(Self)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::read(text)?.grid.try_into()
    }
}
