//! The wrong rules that programs commonly follow, and what they give on a board.

mod catalogue;
mod outcome;
mod printed;
mod shrink;

pub use catalogue::Mistake;
pub use outcome::{NEVER_ENDS, OFF_THE_BOARD, Outcome};
pub use printed::is_same_result;
pub use shrink::shrink;

use super::{marbles, ships};
use crate::ships::Solution;
use crate::{Game, Grid};

/// What a program returns on `grid`, with a mistake or with none. `solution` must be the grid's own.
///
/// ```
/// use ships_and_marbles::{mistakes::{self, Mistake}, ships::Solution, text};
///
/// let grid = text::read(">>>><<<<")?.grid;
/// let solution = Solution::of(&grid);
/// assert_eq!(mistakes::result(&grid, &solution, None), "36");
/// assert_eq!(mistakes::result(&grid, &solution, Some(Mistake::CountsShips)), "8");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn result(grid: &Grid, solution: &Solution, mistake: Option<Mistake>) -> String {
    let outcome = match grid.game() {
        Game::Ships => ships::results::outcome(grid, solution, mistake),
        Game::Marbles => marbles::play::outcome(grid, mistake),
    };
    outcome.to_string()
}

/// The start whose game best demonstrates a mistake.
pub fn witness(grid: &Grid, solution: &Solution, mistake: Mistake) -> usize {
    grid.game().fixed_start().unwrap_or_else(|| ships::results::witness(grid, solution, mistake))
}
