//! One played game of either puzzle, with all that is needed to draw and explain it.

use crate::error::refuse;
use crate::mistakes::Mistake;
use crate::{Grid, Moment, Position, Result, Step, Timeline};
use std::fmt::Write;

/// A flight or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Position,
    pub to: Position,
    pub ticks: u32,
    /// `crash`, `exit`, `step` or `jump`.
    pub kind: &'static str,
    /// What the rule counts for it: seconds or ships scored, or marbles captured.
    pub points: u32,
}

impl Step for Leg {
    fn ticks(&self) -> u32 {
        self.ticks
    }
}

/// Where the game's pseudocode stands at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// An index into the lines of [`Game::pseudocode`](crate::Game::pseudocode).
    pub line: usize,
    pub variables: Vec<(&'static str, String)>,
    /// The result so far, with its unit.
    pub tally: String,
    /// A count that every step lowers, which is why the game ends: what is left, and of how many.
    pub remaining: (usize, usize),
}

/// A game from its start to its end, under the right rule or a wrong one.
pub struct Run {
    pub(crate) grid: Grid,
    pub(crate) start: usize,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) timeline: Timeline<Leg>,
    pub(crate) departures: Vec<u32>,
    pub(crate) loop_step: Option<usize>,
    /// How many cells hold a piece at first.
    pub(crate) pieces: usize,
}

impl Run {
    /// The departure time of a piece that stays.
    pub const NEVER: u32 = u32::MAX;

    /// Plays the game from the piece in the cell `start`.
    pub fn new(grid: Grid, start: usize, mistake: Option<Mistake>) -> Result<Self> {
        if !grid.is_start(start) {
            refuse!(NotAStart, grid.position(start));
        }
        Ok(grid.game().puzzle().run(grid, start, mistake))
    }

    /// A run in which no piece has departed yet.
    pub(crate) fn of_legs(
        grid: Grid,
        start: usize,
        mistake: Option<Mistake>,
        timeline: Timeline<Leg>,
    ) -> Self {
        let empty = grid.game().empty();
        let pieces = grid.cells().iter().filter(|&&symbol| symbol != empty).count();
        let departures = vec![Self::NEVER; grid.cells().len()];
        Self { grid, start, mistake, timeline, departures, loop_step: None, pieces }
    }

    pub fn timeline(&self) -> &Timeline<Leg> {
        &self.timeline
    }

    /// For each cell, the time from which its piece is gone.
    pub fn departures(&self) -> &[u32] {
        &self.departures
    }

    /// In a game that never ends, the step that follows the last one again.
    pub fn loop_step(&self) -> Option<usize> {
        self.loop_step
    }

    /// Like [`Timeline::seek`], but a game that never ends goes round its loop.
    pub fn seek(&self, time: f64) -> Option<Moment> {
        let length = f64::from(self.timeline.length());
        let Some(step) = self.loop_step.filter(|_| time > length) else { return self.timeline.seek(time) };
        let lap = length - f64::from(self.timeline.begin(step));
        self.timeline.seek(time - lap * ((time - length) / lap).ceil())
    }

    /// One plain sentence on a step. The step after the last is the ending.
    pub fn sentence(&self, step: usize) -> String {
        self.grid.game().puzzle().sentence(self, step)
    }

    pub fn trace(&self, time: f64) -> Trace {
        self.grid.game().puzzle().trace(self, time)
    }

    /// The cells that decide the next step, where that is not plain to see.
    pub fn looks_at(&self, time: f64) -> Vec<u32> {
        self.grid.game().puzzle().looks_at(self, time)
    }

    /// When this run first differs from a `wrong` one with the same start, and how.
    pub fn parting(&self, wrong: &Self) -> Option<(u32, String)> {
        let (ours, theirs) = (self.timeline.steps(), wrong.timeline.steps());
        let step = (0..ours.len().max(theirs.len())).find(|&step| ours.get(step) != theirs.get(step))?;
        let ends = [self, wrong].map(|run| run.timeline.ends().get(step).copied());
        let time = ends[1].map_or(wrong.timeline.length(), |end| end.min(ends[0].unwrap_or(end)));
        Some((time, self.grid.game().puzzle().parting(self, wrong, step)))
    }

    /// For each step, how many layers of earlier steps lie along it, so that it can be drawn beside them.
    ///
    /// A step passes only cells that are empty by then, so earlier steps on its line lie wholly
    /// inside it or wholly outside. Skipping over those inside keeps this linear.
    pub fn lanes(&self) -> Vec<u16> {
        let (rows, cols) = (self.grid.rows() + 2, self.grid.cols() + 2);
        // By axis and lower end, with a border for the exits: the outermost step's length and layers.
        let mut spans = vec![(0_u16, 0_u16); 2 * rows * cols];
        let lane = |leg: &Leg| {
            let (row, col) =
                ((leg.from.row.min(leg.to.row) + 1) as usize, (leg.from.col.min(leg.to.col) + 1) as usize);
            let low = if leg.from.row == leg.to.row { row * cols + col } else { (cols + col) * rows + row };
            let length = (leg.from.row + leg.from.col).abs_diff(leg.to.row + leg.to.col) as usize;
            let (mut at, mut lane) = (low, 0);
            while at < low + length {
                lane = spans[at].1.max(lane);
                at += usize::from(spans[at].0).max(1);
            }
            spans[low] = (length as u16, lane + 1);
            lane
        };
        self.timeline.steps().iter().map(lane).collect()
    }

    /// How many of the cells strictly between a step's ends held a piece at first.
    pub(crate) fn pieces_passed(&self, Leg { from, to, .. }: &Leg) -> usize {
        let (rows, cols) = ((to.row - from.row).signum(), (to.col - from.col).signum());
        let passed =
            (1..).map(|count| Position { row: from.row + count * rows, col: from.col + count * cols });
        let cells =
            passed.take_while(|position| position != to).filter_map(|position| self.grid.cell(position));
        cells.filter(|&cell| self.grid.cells()[cell] != self.grid.game().empty()).count()
    }

    /// The steps as CSV, with a header.
    pub fn csv(&self) -> String {
        let mut csv = String::from("step,from_row,from_col,to_row,to_col,kind,duration,elapsed\r\n");
        for (index, (leg, end)) in self.timeline.steps().iter().zip(self.timeline.ends()).enumerate() {
            let Leg { from, to, ticks, kind, .. } = leg;
            let step = index + 1;
            let _ = write!(
                csv,
                "{step},{},{},{},{},{kind},{ticks},{end}\r\n",
                from.row, from.col, to.row, to.col
            );
        }
        csv
    }
}
