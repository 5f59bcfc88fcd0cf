//! Plays every start of a board over neighbour links.

use super::Heading;
use super::links::Sky;
use crate::Grid;

/// How the game from one start turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The start's index in reading order.
    pub cell: u32,
    /// How long the game lasts.
    pub seconds: u32,
    /// How many ships are launched, the start included.
    pub ships: u32,
}

/// One of `count` disjoint parts of the starts, so that several threads can solve one board.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub index: usize,
    pub count: usize,
}

impl Share {
    /// Every start.
    pub const ALL: Self = Self { index: 0, count: 1 };
}

/// A solve that can be paused, to report progress or to be dropped.
pub struct Solver {
    grid: Grid,
    intact: Sky,
    next: usize,
    stride: usize,
}

impl Solver {
    pub fn new(grid: &Grid, share: Share) -> Self {
        Self { grid: grid.clone(), intact: Sky::new(grid), next: share.index, stride: share.count }
    }

    /// Plays about `flights` flights and appends the starts that this settles to `scores`.
    /// Returns whether the whole share is settled.
    pub fn advance(&mut self, flights: usize, scores: &mut Vec<Score>) -> bool {
        let mut spent = 0;
        while self.next < self.grid.cells().len() && spent < flights {
            if Heading::of(self.grid.cells()[self.next]).is_some() {
                let score = self.play(self.next);
                spent += score.ships as usize;
                scores.push(score);
            }
            self.next += self.stride;
        }
        self.next >= self.grid.cells().len()
    }

    fn play(&self, start: usize) -> Score {
        let mut sky = self.intact.clone();
        let mut score = Score { cell: start as u32, seconds: 0, ships: 0 };
        let mut flying = Some(start);
        while let Some(cell) = flying {
            let Some(heading) = Heading::of(self.grid.cells()[cell]) else { break };
            flying = sky.target(cell, heading);
            sky.remove(cell);
            let from = self.grid.position(cell);
            score.ships += 1;
            score.seconds += match (flying.map(|next| self.grid.position(next)), heading) {
                (Some(to), _) => (to.row + to.col).abs_diff(from.row + from.col),
                (None, Heading::Left) => from.col as u32 + 1,
                (None, Heading::Up) => from.row as u32 + 1,
                (None, Heading::Right) => self.grid.cols() as u32 - from.col as u32,
                (None, Heading::Down) => self.grid.rows() as u32 - from.row as u32,
            };
        }
        score
    }
}
