//! One played game of either puzzle, with all that is needed to draw and explain it.

mod csv;
mod layers;
mod leg;
mod parting;

pub use leg::{Leg, LegKind};
pub use parting::Parting;

use super::mistakes::Rule;
use super::{marbles, ships};
use crate::error::refuse;
use crate::{Game, Grid, Moment, Position, Result, Timeline};

/// A game from its start to its end, under the right rule or a wrong one.
pub struct Run {
    pub(crate) grid: Grid,
    pub(crate) start: usize,
    pub(crate) rule: Rule,
    /// What the clock reads as the game begins, which is 0 under the right rule.
    pub(crate) clock: u64,
    /// The positions of a run that came from outside, which follows no rule that is known.
    pub(crate) path: Option<Vec<Position>>,
    pub(crate) timeline: Timeline<Leg>,
    pub(crate) departures: Vec<u32>,
    pub(crate) loop_step: Option<usize>,
    /// How many cells hold a piece at first.
    pub(crate) pieces: usize,
}

impl Run {
    /// The departure time of a piece that stays.
    pub const NEVER: u32 = u32::MAX;

    /// Plays the game from the piece in the cell `start`. A rule that never resets its clock has
    /// the earlier starts played first, which [`Run::with_clock`] spares.
    pub fn new(grid: Grid, start: usize, rule: impl Into<Rule>) -> Result<Self> {
        let rule = rule.into();
        let clock = ships::trial::Trial::clock_at(&grid, rule, start);
        Self::with_clock(grid, start, rule, clock)
    }

    /// Plays the game that a [`Finding`](super::mistakes::Finding) describes.
    pub fn with_clock(grid: Grid, start: usize, rule: Rule, clock: u64) -> Result<Self> {
        if !grid.is_start(start) {
            refuse!(NotAStart, grid.position(start));
        }
        let run = match grid.game() {
            Game::Ships => ships::play::run(grid, start, rule),
            Game::Marbles => marbles::play::run(grid, rule),
        };
        Ok(Self { clock, ..run })
    }

    /// A run that ends after `legs`.
    pub(crate) fn of_legs(
        grid: Grid,
        start: usize,
        rule: Rule,
        legs: Vec<Leg>,
        departures: Vec<u32>,
    ) -> Self {
        let empty = grid.game().empty();
        let pieces = grid.cells().iter().filter(|&&symbol| symbol != empty).count();
        let timeline = legs.into_iter().collect();
        Self { grid, start, rule, clock: 0, path: None, timeline, departures, loop_step: None, pieces }
    }

    /// Whether it follows the right rule.
    pub fn is_right(&self) -> bool {
        self.rule == Rule::RIGHT && self.path.is_none()
    }

    /// The legs, laid end to end in time.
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
        match self.grid.game() {
            Game::Ships => ships::sentences::sentence(self, step),
            Game::Marbles => marbles::sentences::sentence(self, step),
        }
    }

    /// The result so far, with its unit.
    pub fn tally(&self, time: f64) -> String {
        match self.grid.game() {
            Game::Ships => ships::sentences::tally(self, time),
            Game::Marbles => marbles::sentences::tally(self, time),
        }
    }

    /// The cells that decide the next step, where that is not plain to see.
    pub fn looks_at(&self, time: f64) -> Vec<u32> {
        match self.grid.game() {
            Game::Ships => Vec::new(),
            Game::Marbles => marbles::play::looks_at(self, time),
        }
    }

    /// How many of the cells strictly between a leg's ends held a piece at first.
    pub(crate) fn pieces_passed(&self, leg: &Leg) -> usize {
        let (down, across) = (leg.to.row - leg.from.row, leg.to.col - leg.from.col);
        let way = (down.signum(), across.signum());
        let passed = (1..down.abs().max(across.abs())).map(|count| leg.from.moved(way, count));
        let cells = passed.filter_map(|position| self.grid.cell(position));
        cells.filter(|&cell| self.grid.cells()[cell] != self.grid.game().empty()).count()
    }
}
