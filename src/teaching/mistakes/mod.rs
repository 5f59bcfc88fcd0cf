//! The wrong rules that programs commonly follow, and what they give on a board.

mod catalogue;
mod english;
mod finding;
mod outcome;
mod printed;
mod rule;
mod shrink;
mod shrinker;
mod survey;
mod telling;

pub use catalogue::Mistake;
pub use finding::{Finding, outcome};
pub use outcome::{NEVER_ENDS, OFF_THE_BOARD, Outcome};
pub use printed::{CRASH, TIMEOUT, is_same_result, read_printed};
pub use rule::Rule;
pub use shrink::{Shrinking, shrink};
pub(crate) use shrinker::Shrinker;
pub use survey::Survey;
pub use telling::telling_board;

use crate::Grid;
use crate::ships::Solution;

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
    Finding::of(grid, solution, mistake.into()).outcome.to_string()
}

/// The start whose game, played with a mistake, ends on that mistake's [`result`].
pub fn witness(grid: &Grid, solution: &Solution, mistake: Mistake) -> usize {
    Finding::of(grid, solution, mistake.into()).start
}
