//! Reduces a board to a small one on which a mistake still changes the result.

use super::{Mistake, result};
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
    let mut grid = smallest_tile(grid, &catches)?;
    loop {
        let before = grid.clone();
        for part in [Part::Rows, Part::Cols, Part::Pieces] {
            grid = thin_out(grid, part, &catches);
        }
        if grid == before {
            return Some(grid);
        }
    }
}

/// Tries tiles of growing size, because solving a large board over and over would take minutes.
fn smallest_tile(grid: &Grid, catches: &dyn Fn(&Grid) -> bool) -> Option<Grid> {
    let mut side = 8;
    loop {
        for top in (0..grid.rows()).step_by(side) {
            for left in (0..grid.cols()).step_by(side) {
                let size = (side.min(grid.rows() - top), side.min(grid.cols() - left));
                let mut symbol_at = |row, col| grid.cells()[(top + row) * grid.cols() + left + col];
                if let Some(tile) = Grid::build(grid.game(), size, &mut symbol_at).ok().filter(catches) {
                    return Some(tile);
                }
            }
        }
        if side >= grid.rows().max(grid.cols()) {
            return None;
        }
        side *= 2;
    }
}

#[derive(Clone, Copy)]
enum Part {
    Rows,
    Cols,
    Pieces,
}

/// Takes out runs of a part, long ones first, wherever the mistake survives it.
fn thin_out(mut grid: Grid, part: Part, catches: &dyn Fn(&Grid) -> bool) -> Grid {
    let count = |grid: &Grid| [grid.rows(), grid.cols(), grid.cells().len()][part as usize];
    let mut length = count(&grid) / 2;
    while length > 0 {
        let mut first = 0;
        while first + length <= count(&grid) {
            match without(&grid, part, first, length).filter(|smaller| *smaller != grid && catches(smaller)) {
                Some(smaller) => grid = smaller,
                None => first += length,
            }
        }
        length /= 2;
    }
    grid
}

fn without(grid: &Grid, part: Part, first: usize, length: usize) -> Option<Grid> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let skip = |index| if index < first { index } else { index + length };
    let at = |row, col| grid.cells()[row * cols + col];
    match part {
        Part::Rows => Grid::build(grid.game(), (rows - length, cols), &mut |row, col| at(skip(row), col)),
        Part::Cols => Grid::build(grid.game(), (rows, cols - length), &mut |row, col| at(row, skip(col))),
        Part::Pieces => {
            grid.painted(&(first as u32..(first + length) as u32).collect::<Vec<_>>(), grid.game().empty())
        }
    }
    .ok()
}
