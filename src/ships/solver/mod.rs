//! Scores every start of a board exactly, sharing the flights that games have in common.
//!
//! On the intact board each ship has one first target. These arrows form trees that hang off a cycle
//! or off the edge ([`forest`]). A start whose tree hangs off the edge just follows its arrows. Any
//! other start follows them to an ancestor and then plays that ancestor's game, with its own path gone:
//!
//! ```text
//! d --> c --> b --> a --> ...      a leads, and b, c, d and e follow. If a's game hits c, then
//!             ^                    c and d split off, since their games pass over c's empty cell.
//!       e ----+                    b and e stay, and get a's score plus their own paths.
//! ```
//!
//! So one game is played for a whole group of starts ([`lane`]). For each follower that it hit, the
//! table is rewound to that moment, the follower's path is removed, and the game goes on from there
//! with the follower as the leader of its own subtree. Two lanes play at once ([`tables`]), and take
//! their subtrees from the share's [`batches`]. The [`chart`] turns hits into seconds.
//!
//! Where starts share almost nothing, as on an inward spiral, the time stays quadratic in the ships.
//! On a board of a few hundred ships, building the forest costs more than sharing saves.

mod batches;
mod chart;
mod forest;
mod lane;
mod tables;

use super::neighbours::{EDGE, connect, fleet};
use crate::Grid;
use batches::Batches;
use chart::Chart;
use forest::Forest;
use lane::{Lane, Shared};
use tables::Play;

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
    /// Which part this is, from 0. A share whose index is not below its count has no starts.
    pub index: usize,
    /// How many parts there are.
    pub count: usize,
}

impl Share {
    /// Every start.
    pub const ALL: Self = Self { index: 0, count: 1 };
}

/// A solve that can be paused, to report progress or to be dropped.
pub struct Solver {
    shared: Shared,
    batches: Batches,
    lanes: [Lane; 2],
}

impl Solver {
    /// Prepares to score the starts in `share`, in time and memory linear in the board.
    pub fn new(grid: &Grid, share: Share) -> Self {
        let ships = fleet(grid);
        let count = ships.len();
        let intact = connect(grid, &ships);
        let tables = tables::new(&intact[..4 * count]);
        let chart = Chart::new(grid, ships, tables.ports());
        let forest = Forest::new(&chart, &intact);
        Self {
            lanes: [Lane::new(Play::new(&*tables, 0)), Lane::new(Play::new(&*tables, 1))],
            shared: Shared { intact, tables, chart, forest, leaders: vec![0; count] },
            batches: Batches::new(count, share),
        }
    }

    /// Plays about `flights` flights and appends the starts that this settles to `scores`.
    /// Returns whether the whole share is settled.
    pub fn advance(&mut self, flights: usize, scores: &mut Vec<Score>) -> bool {
        let Self { shared, batches, lanes } = self;
        scores.reserve(flights.min(batches.most_left()));
        let mut left = flights;

        // The tree that hangs off the edge needs no table.
        let Shared { chart, forest, .. } = shared;
        let edge_tree_end = 1 + forest.nodes[0].descendants as usize;
        while batches.peek().is_some_and(|rank| rank < edge_tree_end) {
            let ranks = batches.take_before(edge_tree_end);
            left = left.saturating_sub(ranks.len());
            for &start in &forest.order[ranks] {
                scores.push(chart.score(start as usize, forest.nodes[start as usize].path));
            }
            if left == 0 {
                return false;
            }
        }

        while left > 0 {
            for lane in &mut *lanes {
                while lane.game.target == EDGE && lane.move_on(shared, batches, scores) {
                    left -= 1;
                    if left == 0 {
                        return false;
                    }
                }
            }
            let [Lane { game: one, .. }, Lane { game: other, .. }] = lanes;
            if one.target == EDGE && other.target == EDGE {
                return true;
            }
            left = left.saturating_sub(shared.tables.fly(one, other, &shared.chart.tolls));
        }
        false
    }
}
