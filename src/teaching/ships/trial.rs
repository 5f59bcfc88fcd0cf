//! Works out what a program returns: it scores the try of each start, and keeps one of the scores.

use super::rule::{Try, first_reading, points, switches};
use super::tries::{Stop, Tries, looping_start};
use crate::Grid;
use crate::mistakes::Mistake::*;
use crate::mistakes::{Finding, Outcome, Rule};
use crate::ships::{Solution, Switches};
use std::cmp::Ordering;

/// A try, with the readings of the clock around it.
#[derive(Clone, Copy, Default)]
struct Scored {
    start: usize,
    clock: u64,
    score: u64,
}

/// One rule on one board. It can be paused.
pub struct Trial {
    grid: Grid,
    rule: Rule,
    /// Whether every game goes as it should, so that a solution can stand in for playing it.
    flies_right: bool,
    /// A start that is known to loop, without trying those before it.
    loops_from: Option<usize>,
    tries: Option<Tries>,
    /// The next cell to look up in the solution.
    next_cell: usize,
    clock: u64,
    kept: Option<Scored>,
}

impl Trial {
    pub fn new(grid: &Grid, rule: Rule) -> Self {
        let switches = switches(rule);
        let Switches { start_stays, hit_ships_stay, .. } = switches;
        let steers_right = switches == Switches { start_stays, hit_ships_stay, ..Switches::default() };
        let is_plain = steers_right && !rule.has(BoardNotRestored);
        let looping = (is_plain && (start_stays || hit_ships_stay)).then(|| looping_start(grid)).flatten();
        Self {
            grid: grid.clone(),
            rule,
            flies_right: is_plain && looping.is_none(),
            loops_from: looping.filter(|_| start_stays && hit_ships_stay && !rule.has(FirstStartOnly)),
            tries: None,
            next_cell: 0,
            clock: first_reading(rule),
            kept: None,
        }
    }

    /// Plays about `budget` flights, and gives the finding once it is known.
    /// The board's `solution` saves time, and picks the most telling of the starts that tie.
    pub fn advance(&mut self, mut budget: usize, solution: Option<&Solution>) -> Option<Finding> {
        loop {
            match self.next_try(&mut budget, solution) {
                Stop::Played(game) => self.score(game, solution),
                Stop::OutOfTime => return None,
                Stop::NoStartLeft => return Some(self.finding(solution)),
                Stop::Loops(start) => {
                    let (rule, clock) = (self.rule, self.clock);
                    return Some(Finding {
                        rule,
                        outcome: Outcome::NeverEnds,
                        start,
                        clock,
                        right_start: start,
                    });
                }
            }
        }
    }

    pub fn finish(mut self, solution: Option<&Solution>) -> Finding {
        loop {
            if let Some(finding) = self.advance(usize::MAX, solution) {
                return finding;
            }
        }
    }

    /// What the clock reads when the program comes to `start`.
    pub fn clock_at(grid: &Grid, rule: Rule, start: usize) -> u64 {
        if !rule.has(ClockNotReset) {
            return first_reading(rule);
        }
        let (mut tries, mut clock) = (Tries::new(grid, rule), first_reading(rule));
        let mut budget = usize::MAX;
        while let Stop::Played(game) = tries.advance(&mut budget)
            && game.start < start
        {
            clock += points(rule, game);
        }
        clock
    }

    fn next_try(&mut self, budget: &mut usize, solution: Option<&Solution>) -> Stop {
        if let Some(start) = self.loops_from {
            return Stop::Loops(start);
        }
        if self.rule.has(FirstStartOnly) && self.kept.is_some() {
            return Stop::NoStartLeft;
        }
        match solution {
            Some(solution) if self.flies_right && !self.rule.has(LastFlightDropped) => {
                self.look_up(budget, solution)
            }
            _ => self.tries.get_or_insert_with(|| Tries::new(&self.grid, self.rule)).advance(budget),
        }
    }

    fn look_up(&mut self, budget: &mut usize, solution: &Solution) -> Stop {
        let Some(left) = budget.checked_sub(1) else { return Stop::OutOfTime };
        *budget = left;
        let durations = solution.durations();
        let Some(start) = (self.next_cell..durations.len()).find(|&cell| durations[cell] > 0) else {
            return Stop::NoStartLeft;
        };
        self.next_cell = start + 1;
        let (seconds, flights) = (durations[start].into(), solution.flights()[start].into());
        Stop::Played(Try { start, seconds, flights, last_flight: 0 })
    }

    fn score(&mut self, game: Try, solution: Option<&Solution>) {
        let new =
            Scored { start: game.start, clock: self.clock, score: self.clock + points(self.rule, game) };
        if self.rule.has(ClockNotReset) {
            self.clock = new.score;
        }
        let kept = self.kept.get_or_insert(new);
        let order = if self.rule.has(LastStartOnly) {
            Ordering::Greater
        } else if self.rule.has(ComparedAsText) {
            compare_as_text(new.score, kept.score)
        } else {
            new.score.cmp(&kept.score)
        };
        // Of the starts that tie, one that is scored wrongly tells most, and then one that should score high.
        let telling = |Scored { start, score, .. }: Scored| {
            let right = solution.map_or(0, |solution| solution.durations()[start]);
            (u64::from(right) != score, right)
        };
        if order.then_with(|| telling(new).cmp(&telling(*kept))).is_gt() {
            *kept = new;
        }
    }

    fn finding(&self, solution: Option<&Solution>) -> Finding {
        let Scored { start, clock, score } = self.kept.unwrap_or_default();
        let best = solution.and_then(|solution| {
            let right = solution.durations()[start];
            let is_wrong_choice = u64::from(right) == score && right != solution.longest();
            solution.best_starts().next().filter(|_| is_wrong_choice)
        });
        Finding {
            rule: self.rule,
            outcome: Outcome::Number(score),
            start,
            clock,
            right_start: best.unwrap_or(start),
        }
    }
}

/// The order of two numbers' digits in a dictionary: padded with zeros to one length, and then by size.
fn compare_as_text(one: u64, other: u64) -> Ordering {
    let digits = |number: u64| number.checked_ilog10().unwrap_or(0);
    let longest = digits(one).max(digits(other));
    let key = |number: u64| (number * 10_u64.pow(longest - digits(number)), number);
    key(one).cmp(&key(other))
}
