//! Each ship's four nearest neighbours, kept current as ships leave.

use super::Heading;
use crate::Grid;

const EDGE: u32 = u32::MAX;

/// The ships that are still on a board, as doubly linked rows and columns.
#[derive(Clone)]
pub(super) struct Sky {
    neighbours: Vec<[u32; 4]>,
}

impl Sky {
    pub fn new(grid: &Grid) -> Self {
        let mut neighbours = vec![[EDGE; 4]; grid.cells().len()];
        let mut above = vec![EDGE; grid.cols()];
        for (row, symbols) in grid.cells().chunks(grid.cols()).enumerate() {
            let mut left = EDGE;
            for (col, &symbol) in symbols.iter().enumerate() {
                if Heading::of(symbol).is_some() {
                    let cell = row * grid.cols() + col;
                    for (back, last) in [(0, &mut left), (2, &mut above[col])] {
                        neighbours[cell][back] = *last;
                        if let Some(links) = neighbours.get_mut(*last as usize) {
                            links[back + 1] = cell as u32;
                        }
                        *last = cell as u32;
                    }
                }
            }
        }
        Self { neighbours }
    }

    /// The cell of the ship that the ship in `cell` would hit, or `None` if it would leave the board.
    pub fn target(&self, cell: usize, heading: Heading) -> Option<usize> {
        let next = self.neighbours[cell][heading as usize];
        (next != EDGE).then_some(next as usize)
    }

    /// Takes the ship in `cell` off the board.
    pub fn remove(&mut self, cell: usize) {
        let links = self.neighbours[cell];
        for way in 0..4 {
            if let Some(neighbour) = self.neighbours.get_mut(links[way] as usize) {
                neighbour[way ^ 1] = links[way ^ 1];
            }
        }
    }
}
