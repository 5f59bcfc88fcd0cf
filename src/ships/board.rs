//! A ship board that can be played.

use super::{Flights, Solution, Switches};
use crate::error::refuse;
use crate::{Error, Game, Grid, Position, Result, text};
use std::str::FromStr;

/// A grid with at least one ship.
///
/// ```
/// use ships_and_marbles::{Position, ships::Board};
///
/// let board = Board::from_rows(&[">.<"])?;
/// assert_eq!(board.solve().durations(), [5, 0, 5]);
///
/// let last = board.flights(0, 0)?.last().unwrap();
/// assert_eq!((last.to, last.seconds), (Position { row: 0, col: -1 }, 3));
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(Grid);

impl Board {
    /// Reads one row from each text. To read a whole text in any accepted form, `parse` it.
    pub fn from_rows(rows: &[&str]) -> Result<Self> {
        text::read_rows(rows)?.try_into()
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.0
    }

    /// Plays every start.
    pub fn solve(&self) -> Solution {
        Solution::of(&self.0)
    }

    /// The flights of the game that starts with the ship at `(row, col)`, one by one.
    pub fn flights(&self, row: i32, col: i32) -> Result<Flights> {
        let start = Position { row, col };
        match self.0.cell(start) {
            Some(cell) if self.0.is_start(cell) => {
                let mut flights = Flights::new(self.0.clone(), Switches::default());
                flights.launch(cell);
                Ok(flights)
            }
            Some(_) => refuse!(NoShipAtStart; row = row as usize, col = col as usize),
            None => refuse!(StartOutside, start, self.0.rows(), self.0.cols()),
        }
    }
}

impl TryFrom<Grid> for Board {
    type Error = Error;

    fn try_from(grid: Grid) -> Result<Self> {
        let grid = grid.of_game(Game::Ships)?;
        if grid.starts().next().is_none() {
            refuse!(NoShip);
        }
        Ok(Self(grid))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::read(text)?.grid.try_into()
    }
}
