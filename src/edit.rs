//! Changes to a board. Each gives a new board, and none can give an invalid one.

use crate::{Grid, Result};

impl Grid {
    /// The board with `symbol` in each of `cells`. A piece that the game fixes stays.
    pub fn painted(&self, cells: &[u32], symbol: u8) -> Result<Self> {
        let mut symbols = self.cells().to_vec();
        let fixed = self.game().spec().first_piece;
        for &cell in cells {
            if let Some(old) = symbols.get_mut(cell as usize).filter(|old| Some(**old) != fixed) {
                *old = symbol;
            }
        }
        Self::new(self.game(), self.cols(), symbols)
    }

    /// The board after a click on `cell`: a ship turns clockwise, and a marble comes or goes.
    pub fn turned(&self, cell: u32) -> Result<Self> {
        let pieces = self.game().pieces();
        let current = pieces.iter().position(|piece| self.cells().get(cell as usize) == Some(piece));
        let next = match current {
            Some(_) if pieces.len() == 1 => self.game().empty(),
            Some(index) => pieces[(index + 1) % pieces.len()],
            None => pieces[0],
        };
        self.painted(&[cell], next)
    }

    /// The board cut, or grown with empty cells, at the bottom and the right.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self> {
        let (empty, old_rows) = (self.game().empty(), self.rows());
        Self::build(self.game(), (rows, cols), &mut |row, col| {
            if row < old_rows && col < self.cols() { self.cells()[row * self.cols() + col] } else { empty }
        })
    }
}
