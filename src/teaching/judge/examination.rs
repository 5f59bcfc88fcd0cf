//! Chooses the boards for a program that can be run again: the suite, then ever smaller failing boards.

use super::trial::{Reply, Trial, Verdict, contradiction, smallest_failure};
use super::{Report, causes, suite};
use crate::mistakes::{self, Outcome, Shrinker};
use crate::ships::Solution;
use crate::{Game, Grid};
use std::collections::VecDeque;

/// The milliseconds for any board, and for each of its cells. A plain Python program needs a tenth of that.
const BASE_TIME: u32 = 1000;
const TIME_PER_CELL: u32 = 4;
/// One more is given for this many seconds of flight, over all starts.
const SECONDS_PER_MILLISECOND: u32 = 10;
/// After this many hangs, a board is left out if every explanation so far would hang on it too.
const CONVINCING_HANGS: usize = 3;
/// The milliseconds of hanging after which the suite ends, and after which shrinking does.
const SUITE_PATIENCE: u32 = 6000;
const TOTAL_PATIENCE: u32 = 9000;
/// How many of the shrinker's candidates are offered to one run of the program, and to all.
const CANDIDATES_AT_ONCE: usize = 64;
const MOST_CANDIDATES: usize = 1500;

/// A board to put to the program.
#[derive(Clone, Debug)]
pub struct Question {
    /// The board.
    pub grid: Grid,
    /// The milliseconds that the program may compute.
    pub time: u32,
}

/// Ask for [`questions`](Self::questions), put them to a fresh run of the program, and
/// [`record`](Self::record) its replies. Repeat until there are none, and take the [`report`](Self::report).
pub struct Examination {
    game: Game,
    trials: Vec<Trial>,
    /// The boards whose replies are awaited, in order. At first these are the suite's.
    awaited: VecDeque<Grid>,
    /// How many trials the suite gave, once it is over.
    from_suite: Option<usize>,
    shrinker: Option<Shrinker>,
    /// The last board that was asked alone, where no earlier call can have left anything behind.
    asked_alone: Option<Grid>,
}

impl Examination {
    /// Begins with the game's suite.
    pub fn new(game: Game) -> Self {
        let awaited = suite::suite(game).into();
        Self { game, trials: Vec::new(), awaited, from_suite: None, shrinker: None, asked_alone: None }
    }

    /// The boards for the next run of the program.
    pub fn questions(&mut self) -> Vec<Question> {
        if self.from_suite.is_none() {
            self.spare_hangs();
            self.from_suite = self.awaited.is_empty().then_some(self.trials.len());
        }
        if self.from_suite.is_some() {
            self.awaited = self.follow_ups().into();
        }
        self.awaited.iter().map(|grid| Question { grid: grid.clone(), time: time_for(grid) }).collect()
    }

    /// Takes the reply to the next question, and tells whether the ones after it are still wanted.
    pub fn record(&mut self, reply: Reply) -> bool {
        let Some(grid) = self.awaited.pop_front() else { return false };
        let trial = Trial::new(grid, reply);
        let is_smaller_failure = self.shrinker.is_some() && trial.verdict == self.verdict();
        let goes_on = !trial.reply.is_endless() && !is_smaller_failure;
        self.trials.push(trial);
        goes_on
    }

    /// The conclusions from all replies so far.
    pub fn report(&self) -> Report {
        Report::new(self.game, &self.trials, self.from_suite.unwrap_or(self.trials.len()))
    }

    fn verdict(&self) -> Verdict {
        smallest_failure(&self.trials).map_or(Verdict::Right, |trial| trial.verdict)
    }

    fn time_lost(&self) -> u32 {
        self.trials.iter().filter(|trial| trial.reply.is_costly()).map(|trial| time_for(&trial.grid)).sum()
    }

    /// Every hang costs its whole time limit, and half the suite may hang.
    fn spare_hangs(&mut self) {
        if self.time_lost() >= SUITE_PATIENCE {
            self.awaited.clear();
        } else if self.trials.iter().filter(|trial| trial.reply.is_endless()).count() >= CONVINCING_HANGS {
            let rules = causes::explanations(self.game, &self.trials);
            let may_end =
                |grid: &Grid| rules.iter().any(|&rule| mistakes::outcome(grid, rule) != Outcome::NeverEnds);
            self.awaited.retain(|grid| rules.is_empty() || may_end(grid));
        }
    }

    /// The smallest failure is asked alone, then shrunk, and what is left of it is asked alone again.
    fn follow_ups(&mut self) -> Vec<Grid> {
        let Some(smallest) =
            smallest_failure(&self.trials).filter(|_| contradiction(&self.trials).is_none()).cloned()
        else {
            return Vec::new();
        };
        let mut candidates = if self.shrinker.is_some() { self.candidates() } else { Vec::new() };
        if candidates.is_empty()
            && !smallest.reply.is_costly()
            && self.asked_alone.as_ref() != Some(&smallest.grid)
        {
            self.asked_alone = Some(smallest.grid.clone());
            return vec![smallest.grid];
        }
        if self.shrinker.is_none() {
            self.shrinker = Some(Shrinker::new(smallest.grid));
            candidates = self.candidates();
        }
        candidates
    }

    /// Tells the shrinker all that is known, and lists what it would try if none of the rest failed.
    fn candidates(&mut self) -> Vec<Grid> {
        let mut candidates = Vec::new();
        let is_spent = self.time_lost() >= TOTAL_PATIENCE || self.trials.len() >= MOST_CANDIDATES;
        let Some(mut shrinker) = self.shrinker.clone().filter(|_| !is_spent) else { return candidates };
        let verdict = self.verdict();
        while let Some(grid) = shrinker.candidate().filter(|_| candidates.len() < CANDIDATES_AT_ONCE) {
            let known = self.trials.iter().find(|trial| trial.grid == *grid);
            if known.is_none() && grid.starts().next().is_some() && !candidates.contains(grid) {
                if candidates.is_empty() {
                    self.shrinker = Some(shrinker.clone());
                }
                candidates.push(grid.clone());
            }
            shrinker.answer(known.is_some_and(|trial| trial.verdict == verdict));
        }
        candidates
    }
}

fn time_for(grid: &Grid) -> u32 {
    let seconds: u32 = Solution::of(grid).durations().iter().sum();
    BASE_TIME + TIME_PER_CELL * grid.cells().len() as u32 + seconds / SECONDS_PER_MILLISECOND
}
