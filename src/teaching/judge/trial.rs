//! One board, and what a program did on it.

use crate::mistakes::{self, Outcome, Rule};
use crate::{Game, Grid};

/// How much of a reply is kept, in characters. A row at the statement's limit fits, even as a list.
const LONGEST_REPLY: usize = 300;

/// How runtimes say that memory ran out.
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "out of memory", "bad_alloc", "Invalid array length", "invalid size"];
/// How they say that the stack did.
const OUT_OF_STACK: [&str; 6] =
    ["RecursionError", "StackOverflow", "stack overflow", "call stack", "too much recursion", "stack level"];
/// Native code ends so both after a bad index and after endless recursion.
const BAD_ADDRESS: &str = "Segmentation fault";

/// What a program did on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It returned this.
    Value(String),
    /// It failed with this message.
    Crash(String),
    /// It was stopped at this limit.
    Timeout(String),
    /// A harness's output ends here.
    Silence,
}

/// The judgement on a program, or on one of its replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It returns the answer.
    Right,
    /// It returns something else.
    Wrong,
    /// It fails with an error.
    Crashes,
    /// It does not finish in time.
    TooSlow,
    /// Its output stops short, which does not tell a hang from a crash.
    Stops,
}

impl Verdict {
    /// The words that `check --json` carries.
    pub fn name(self) -> &'static str {
        ["right", "wrong", "crashes", "too slow", "hangs or crashes"][self as usize]
    }
}

impl Reply {
    /// The value or the message.
    pub fn text(&self) -> &str {
        match self {
            Self::Value(text) | Self::Crash(text) | Self::Timeout(text) => text,
            Self::Silence => "no answer",
        }
    }

    /// Whether it took until a limit was reached.
    pub(super) fn is_costly(&self) -> bool {
        matches!(self, Self::Timeout(_)) || self.is_crash_with(&OUT_OF_MEMORY)
    }

    fn is_crash_with(&self, phrases: &[&str]) -> bool {
        matches!(self, Self::Crash(message) if phrases.iter().any(|phrase| message.contains(phrase)))
    }

    /// Whether it is how an endless loop or an endless recursion ends.
    pub(super) fn is_endless(&self) -> bool {
        *self == Self::Silence || self.is_costly() || self.is_crash_with(&OUT_OF_STACK)
    }
}

#[derive(Clone)]
pub struct Trial {
    pub grid: Grid,
    pub answer: Outcome,
    pub reply: Reply,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(grid: Grid, mut reply: Reply) -> Self {
        if let Reply::Value(text) | Reply::Crash(text) = &mut reply
            && let Some((end, _)) = text.char_indices().nth(LONGEST_REPLY)
        {
            text.truncate(end);
            text.push('…');
        }
        let answer = mistakes::outcome(&grid, Rule::RIGHT);
        let verdict = match reply {
            Reply::Value(_) => Verdict::Wrong,
            Reply::Crash(_) => Verdict::Crashes,
            Reply::Timeout(_) => Verdict::TooSlow,
            Reply::Silence => Verdict::Stops,
        };
        let mut trial = Self { grid, answer, reply, verdict };
        if trial.shows(&trial.answer) {
            trial.verdict = Verdict::Right;
        }
        trial
    }

    pub fn fails(&self) -> bool {
        self.verdict != Verdict::Right
    }

    /// What the program returned, if it did. A score of `21.0` is `21`.
    pub fn value(&self) -> Option<&str> {
        let Reply::Value(text) = &self.reply else { return None };
        let whole = text.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        Some(whole.filter(|_| self.grid.game() == Game::Ships).map_or(text, |(digits, _)| digits))
    }

    /// Whether the reply is what a real program does, when its rule leads to `outcome`.
    pub fn shows(&self, outcome: &Outcome) -> bool {
        match (outcome, self.value()) {
            (Outcome::NeverEnds, _) => self.reply.is_endless() || self.reply.is_crash_with(&[BAD_ADDRESS]),
            (Outcome::OffTheBoard, Some(row)) => self.has_lost_white(row),
            (Outcome::OffTheBoard, None) => !self.reply.is_endless(),
            (_, value) => value == Some(&outcome.to_string()),
        }
    }

    /// Where a bad index is no error, white is missing from the row, or stands just past its end.
    fn has_lost_white(&self, row: &str) -> bool {
        let cells = self.grid.cells().len();
        let is_row = row.bytes().all(|symbol| Game::Marbles.symbols().contains(&symbol));
        is_row
            && if row.len() == cells {
                !row.contains('W')
            } else {
                row.len() == cells + 1 && row.ends_with('W')
            }
    }

    /// Orders boards from small to large.
    pub fn size(&self) -> (usize, usize) {
        let empty = self.grid.game().empty();
        (self.grid.cells().len(), self.grid.cells().iter().filter(|&&symbol| symbol != empty).count())
    }
}

/// The smallest failure of the kind that came first. A harness that stops short has seen that kind too.
pub fn smallest_failure(trials: &[Trial]) -> Option<&Trial> {
    let first = trials.iter().find(|trial| trial.fails())?;
    trials.iter().filter(|trial| trial.verdict == first.verdict).min_by_key(|trial| trial.size())
}

/// Two trials of one board that differ in the value returned, or of which only one returned a value.
pub fn contradiction(trials: &[Trial]) -> Option<[&Trial; 2]> {
    let ended = || trials.iter().filter(|trial| !trial.reply.is_endless());
    ended().find_map(|first| {
        let second = ended().find(|second| first.grid == second.grid && first.value() != second.value())?;
        Some([first, second])
    })
}
