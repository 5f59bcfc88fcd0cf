//! The links between neighbouring ships at some moment of a game, to be drawn.
//!
//! When a ship launches, its neighbours on either side are linked to each other:
//!
//! ```text
//! > --- v --- <      becomes      > ------- <
//! ```

use super::Run;
use crate::{Grid, Position};
use std::ops::Range;

/// Two resting ships with none between them, or a ship and the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeighbourLink {
    /// Its upper or left end. The edge is the first position outside the board.
    pub from: Position,
    /// Its lower or right end.
    pub to: Position,
    /// The last ship that launched from between its ends, and when: that launch made the link.
    pub closed_over: Option<(Position, u32)>,
}

impl Run {
    /// The links that reach into a window of the board at `time`.
    ///
    /// A ship still rests at the very time of its launch, so a game that is paused at a crash has not closed over it.
    pub fn neighbour_links(&self, time: f64, rows: Range<i32>, cols: Range<i32>) -> Vec<NeighbourLink> {
        let clip = |range: Range<i32>, size: usize| range.start.max(0)..range.end.min(size as i32);
        let (rows, cols) = (clip(rows, self.grid.rows()), clip(cols, self.grid.cols()));
        if rows.is_empty() || cols.is_empty() {
            return Vec::new();
        }
        let mut walk = Walk { grid: &self.grid, departures: &self.departures, time, links: Vec::new() };
        for row in rows.clone() {
            walk.along(Position { row, col: 0 }, (0, 1), cols.clone());
        }
        for col in cols {
            walk.along(Position { row: 0, col }, (1, 0), rows.clone());
        }
        walk.links
    }
}

struct Walk<'a> {
    grid: &'a Grid,
    departures: &'a [u32],
    time: f64,
    links: Vec<NeighbourLink>,
}

impl Walk<'_> {
    /// Adds the links of one row or column that reach into the `window` along it.
    fn along(&mut self, origin: Position, way: (i32, i32), window: Range<i32>) {
        let place = |index| origin.moved(way, index);
        let first = (0..window.start).rev().find(|&index| self.ends_a_link(place(index))).unwrap_or(-1);
        let (mut from, mut closed_over) = (place(first), None);
        for index in first + 1.. {
            let to = place(index);
            if self.ends_a_link(to) {
                if self.grid.cell(from).or(self.grid.cell(to)).is_some() {
                    self.links.push(NeighbourLink { from, to, closed_over });
                }
                if index >= window.end {
                    return;
                }
                (from, closed_over) = (to, None);
            } else if let Some(launch) = self.launch(to)
                && closed_over.is_none_or(|(_, latest)| launch > latest)
            {
                closed_over = Some((to, launch));
            }
        }
    }

    /// Whether this is the edge, or holds a resting ship.
    fn ends_a_link(&self, place: Position) -> bool {
        self.grid.cell(place).is_none()
            || self.launch(place).is_some_and(|launch| f64::from(launch) >= self.time)
    }

    /// When the ship that starts here launches. `None` where there never was one.
    fn launch(&self, place: Position) -> Option<u32> {
        let cell = self.grid.cell(place).filter(|&cell| self.grid.is_start(cell))?;
        Some(self.departures[cell])
    }
}
