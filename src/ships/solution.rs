//! The durations of all starts, gathered from one solver or from several.

use super::{Score, Share, Solver};
use crate::Grid;

/// Every start's duration, or those that are known so far.
///
/// ```
/// use ships_and_marbles::ships::Board;
///
/// let board: Board = ">>>><<<<".parse()?;
/// let solution = board.solve();
/// assert_eq!(solution.longest(), 36);
/// assert_eq!(solution.best_starts().collect::<Vec<_>>(), [3, 4]);
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    durations: Vec<u32>,
    flights: Vec<u32>,
    longest: u32,
}

impl Solution {
    /// Solves a grid on this thread. A grid without ships has no durations but zeros.
    pub fn of(grid: &Grid) -> Self {
        let mut scores = Vec::new();
        Solver::new(grid, Share::ALL).advance(usize::MAX, &mut scores);
        let mut solution = Self::empty(grid);
        solution.add(&scores);
        solution
    }

    /// A solution in which no start is known yet.
    pub fn empty(grid: &Grid) -> Self {
        let zeros = || vec![0; grid.cells().len()];
        Self { durations: zeros(), flights: zeros(), longest: 0 }
    }

    /// The solution whose [`Self::durations`] and [`Self::flights`] these were.
    pub fn resumed(durations: Vec<u32>, flights: Vec<u32>) -> Self {
        let longest = durations.iter().copied().max().unwrap_or(0);
        Self { durations, flights, longest }
    }

    /// Records what a [`Solver`] of the same grid found.
    ///
    /// # Panics
    /// If a score's cell is not on the grid, which no solver of that grid gives.
    pub fn add(&mut self, scores: &[Score]) {
        for score in scores {
            self.durations[score.cell as usize] = score.seconds;
            self.flights[score.cell as usize] = score.ships;
            self.longest = self.longest.max(score.seconds);
        }
    }

    /// The seconds of the game from each cell, row by row; 0 where there is no ship.
    pub fn durations(&self) -> &[u32] {
        &self.durations
    }

    /// How many ships the game from each cell launches, row by row.
    pub fn flights(&self) -> &[u32] {
        &self.flights
    }

    /// The longest game: TopCoder's `getMax`.
    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// The most ships that one game launches.
    pub fn most_ships(&self) -> u32 {
        self.flights.iter().copied().max().unwrap_or(0)
    }

    /// The cells of all starts that tie for the longest game, in reading order.
    pub fn best_starts(&self) -> impl Iterator<Item = usize> {
        (0..self.durations.len()).filter(|&cell| self.durations[cell] == self.longest.max(1))
    }
}
