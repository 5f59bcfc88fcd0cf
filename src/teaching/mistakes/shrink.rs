//! Reduces a board to a small one on which a mistake still changes the result.

use super::{Mistake, Outcome, Rule, Shrinker, Survey};
use crate::Grid;

/// A board made from parts of `grid` on which `mistake` changes the result, and from which no single
/// row, column or piece can be taken. `None` if the mistake changes the result of no part that was tried.
///
/// ```
/// use ships_and_marbles::{mistakes::{Mistake, shrink}, text};
///
/// let grid = text::read("W-B--B---BB-")?.grid;
/// assert_eq!(shrink(&grid, Mistake::JumpsARun).unwrap().cells(), b"WBB-");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn shrink(grid: &Grid, mistake: Mistake) -> Option<Grid> {
    let mut shrinking = Shrinking::new(grid.clone(), mistake.into());
    while !shrinking.advance() {}
    shrinking.smallest().cloned()
}

/// The work of [`shrink`] for any rule, in slices that are short on every board.
pub struct Shrinking {
    shrinker: Shrinker,
    rule: Rule,
    /// Of the present candidate: first under the right rule, whose outcome is then kept, and then the wrong one.
    survey: Option<Survey>,
    right: Option<Outcome>,
}

impl Shrinking {
    /// Prepares to shrink `grid` for as long as `rule` changes the result.
    pub fn new(grid: Grid, rule: Rule) -> Self {
        Self { shrinker: Shrinker::new(grid), rule, survey: None, right: None }
    }

    /// Works for at most about a millisecond, and returns whether all is done.
    pub fn advance(&mut self) -> bool {
        let Some(candidate) = self.shrinker.candidate() else { return true };
        let survey =
            self.survey.get_or_insert_with(|| Survey::new(candidate.clone(), vec![Rule::RIGHT, self.rule]));
        let Some(finding) = survey.advance() else { return false };
        match self.right.take() {
            None => self.right = Some(finding.outcome),
            Some(right) => {
                // The statement promises a ship, so a board without one is no test.
                let catches = finding.outcome != right && candidate.starts().next().is_some();
                self.shrinker.answer(catches);
                self.survey = None;
            }
        }
        false
    }

    /// The smallest board so far on which the rule changes the result.
    pub fn smallest(&self) -> Option<&Grid> {
        self.shrinker.smallest()
    }
}
