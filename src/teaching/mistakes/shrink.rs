//! Reduces a board to a small one on which a mistake still changes the result.

use super::{Mistake, Shrinker, result};
use crate::Grid;
use crate::ships::Solution;

/// A board made from parts of `grid` on which `mistake` changes the result, and from which no single
/// row, column or piece can be taken. `None` if the mistake changes the result of no part that was tried.
///
/// ```
/// use ships_and_marbles::{mistakes::{Mistake, shrink}, text};
///
/// let grid = text::read("W-B--B---BB-")?.grid;
/// assert_eq!(shrink(&grid, Mistake::JumpsARun).unwrap().cells(), b"WBB-");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn shrink(grid: &Grid, mistake: Mistake) -> Option<Grid> {
    let catches = |grid: &Grid| {
        let solution = Solution::of(grid);
        result(grid, &solution, Some(mistake)) != result(grid, &solution, None)
    };
    let mut shrinker = Shrinker::new(grid.clone());
    while let Some(candidate) = shrinker.candidate() {
        shrinker.answer(catches(candidate));
    }
    shrinker.smallest().cloned()
}
