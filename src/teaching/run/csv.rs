//! A run as a table.

use super::{Leg, Run};
use std::fmt::Write;

impl Run {
    /// The legs as CSV, with a header.
    pub fn csv(&self) -> String {
        let mut csv = String::from("step,from_row,from_col,to_row,to_col,kind,duration,elapsed\r\n");
        for (index, Leg { from, to, ticks, kind, .. }) in self.timeline.steps().iter().enumerate() {
            let elapsed = self.timeline.ends()[index];
            let _ = write!(csv, "{},{},{},{},{},", index + 1, from.row, from.col, to.row, to.col);
            let _ = write!(csv, "{},{ticks},{elapsed}\r\n", kind.id());
        }
        csv
    }
}
