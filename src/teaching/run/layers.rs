//! Stacks the legs that lie along each other, so that each can be drawn beside the earlier ones.

use super::{Leg, Run};

/// The outermost leg that begins at some point of a row or column.
#[derive(Clone, Copy, Default)]
struct Span {
    length: u16,
    layers: u16,
}

impl Run {
    /// For each leg, how many layers of earlier legs lie along it.
    ///
    /// A leg passes only cells that are empty by then, so earlier legs on its line lie wholly
    /// inside it or wholly outside. Skipping over those inside keeps this linear.
    pub fn layers(&self) -> Vec<u16> {
        // All rows end to end, and then all columns, each with a point at both ends for the exits.
        let (rows, cols) = (self.grid.rows() + 2, self.grid.cols() + 2);
        let mut spans = vec![Span::default(); 2 * rows * cols];
        let stack = |&Leg { from, to, .. }: &Leg| {
            if from == to || (from.row != to.row && from.col != to.col) {
                return 0;
            }
            let row = (from.row.min(to.row) + 1) as usize;
            let col = (from.col.min(to.col) + 1) as usize;
            let first = if from.row == to.row { row * cols + col } else { rows * cols + col * rows + row };
            let length = (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as usize;
            let (mut point, mut layer) = (first, 0);
            while point < first + length {
                layer = spans[point].layers.max(layer);
                point += usize::from(spans[point].length).max(1);
            }
            spans[first] = Span { length: length as u16, layers: layer.saturating_add(1) };
            layer
        };
        self.timeline.steps().iter().map(stack).collect()
    }
}
