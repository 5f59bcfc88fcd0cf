//! Shrinks a failing board one question at a time, so that anything can answer: a wrong rule, a
//! worker between two frames, or a student's program in another process.
//!
//! It first looks for a tile that fails, trying small ones first, because solving a large board over and
//! over would take minutes. Then it takes out runs of rows, columns and pieces, long runs first.

use crate::Grid;

const FIRST_TILE_SIDE: usize = 8;

#[derive(Clone, Copy)]
enum Part {
    Rows,
    Cols,
    Pieces,
}

/// The change that makes the present candidate.
#[derive(Clone, Copy)]
enum Cut {
    /// Keeps one square tile, counted in reading order.
    Tile { side: usize, index: usize },
    /// Takes out `length` of a part.
    Run { part: Part, first: usize, length: usize },
}

/// Offers a [`candidate`](Self::candidate) and takes an [`answer`](Self::answer) until none is left.
#[derive(Clone)]
pub struct Shrinker {
    grid: Grid,
    cut: Cut,
    candidate: Option<Grid>,
    /// Whether this round over the parts took anything out, and so calls for another.
    has_shrunk: bool,
}

impl Shrinker {
    pub fn new(grid: Grid) -> Self {
        let cut = Cut::Tile { side: FIRST_TILE_SIDE, index: 0 };
        let mut shrinker = Self { grid, cut, candidate: None, has_shrunk: false };
        shrinker.seek(Some(cut));
        shrinker
    }

    /// The board to try next. It may have no ship.
    pub fn candidate(&self) -> Option<&Grid> {
        self.candidate.as_ref()
    }

    /// Tells whether the candidate still fails.
    pub fn answer(&mut self, fails: bool) {
        let Some(candidate) = self.candidate.take() else { return };
        if fails {
            self.grid = candidate;
            self.has_shrunk = matches!(self.cut, Cut::Run { .. });
        }
        let next = match self.cut {
            _ if !fails => self.after(self.cut),
            Cut::Tile { .. } => Some(self.longest_run(Part::Rows)),
            same_place => Some(same_place),
        };
        self.seek(next);
    }

    /// The smallest board that has failed so far.
    pub fn smallest(&self) -> Option<&Grid> {
        matches!(self.cut, Cut::Run { .. }).then_some(&self.grid)
    }

    /// Goes to the first cut, from `next` on, that gives a board.
    fn seek(&mut self, mut next: Option<Cut>) {
        while let Some(cut) = next {
            self.cut = cut;
            self.candidate = self.apply(cut);
            if self.candidate.is_some() {
                return;
            }
            next = self.after(cut);
        }
    }

    fn after(&mut self, cut: Cut) -> Option<Cut> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        match cut {
            Cut::Tile { side, index } if index + 1 < rows.div_ceil(side) * cols.div_ceil(side) => {
                Some(Cut::Tile { side, index: index + 1 })
            }
            Cut::Tile { side, .. } => {
                (side < rows.max(cols)).then_some(Cut::Tile { side: 2 * side, index: 0 })
            }
            Cut::Run { part, first, length } if length > 0 && first + 2 * length <= self.count(part) => {
                Some(Cut::Run { part, first: first + length, length })
            }
            Cut::Run { part, length, .. } if length > 1 => {
                Some(Cut::Run { part, first: 0, length: length / 2 })
            }
            Cut::Run { part: Part::Rows, .. } => Some(self.longest_run(Part::Cols)),
            Cut::Run { part: Part::Cols, .. } => Some(self.longest_run(Part::Pieces)),
            Cut::Run { part: Part::Pieces, .. } => {
                std::mem::take(&mut self.has_shrunk).then(|| self.longest_run(Part::Rows))
            }
        }
    }

    fn count(&self, part: Part) -> usize {
        [self.grid.rows(), self.grid.cols(), self.grid.cells().len()][part as usize]
    }

    fn longest_run(&self, part: Part) -> Cut {
        Cut::Run { part, first: 0, length: self.count(part) / 2 }
    }

    /// `None` if the cut does not fit, or changes nothing.
    fn apply(&self, cut: Cut) -> Option<Grid> {
        let (game, rows, cols) = (self.grid.game(), self.grid.rows(), self.grid.cols());
        let at = |row, col| self.grid.cells()[row * cols + col];
        match cut {
            Cut::Tile { side, index } => {
                let across = cols.div_ceil(side);
                let (top, left) = (index / across * side, index % across * side);
                let size = (side.min(rows - top), side.min(cols - left));
                Grid::build(game, size, &mut |row, col| at(top + row, left + col)).ok()
            }
            Cut::Run { part, first, length } if length == 0 || first + length > self.count(part) => None,
            Cut::Run { part, first, length } => {
                let skip = |index| if index < first { index } else { index + length };
                let smaller = match part {
                    Part::Rows => {
                        Grid::build(game, (rows - length, cols), &mut |row, col| at(skip(row), col))
                    }
                    Part::Cols => {
                        Grid::build(game, (rows, cols - length), &mut |row, col| at(row, skip(col)))
                    }
                    Part::Pieces => {
                        let cells: Vec<_> = (first as u32..(first + length) as u32).collect();
                        self.grid.painted(&cells, game.empty())
                    }
                };
                smaller.ok().filter(|smaller| *smaller != self.grid)
            }
        }
    }
}
