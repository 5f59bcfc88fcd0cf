//! The conclusions from a program's trials, in the words that both the page and the command show.

use super::trial::{Trial, Verdict, contradiction, smallest_failure};
use super::{causes, patterns, suite, symptoms};
use crate::mistakes::{Mistake, Rule};
use crate::{Game, Grid, link};
use std::fmt::Write;

const NO_CAUSE: &str = "No known mistake, and no pair of them, gives these results.";

/// All that is known about a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The game that it was tried on.
    pub game: Game,
    /// That of the first board on which it fails.
    pub verdict: Verdict,
    /// A sentence that counts its failures.
    pub headline: String,
    /// The one or two mistakes that explain every result, or none.
    pub causes: Vec<Mistake>,
    /// Further sentences, such as what the failures share.
    pub notes: Vec<String>,
    /// The smallest board on which it fails in the verdict's way.
    pub failure: Option<Failure>,
}

/// A board that a program gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The board.
    pub grid: Grid,
    /// The right result.
    pub expected: String,
    /// The program's result, or what happened in its place.
    pub got: String,
    /// A link's `printed`: the result, `crash` or `timeout`.
    pub printed: String,
    /// A link's `mistake`: the id of a rule that gives every result, or `none`.
    pub mistake: String,
}

impl Report {
    /// The first `from_suite` trials are the suite's, and the rest come from shrinking.
    pub(super) fn new(game: Game, trials: &[Trial], from_suite: usize) -> Self {
        let headline = headline(game, &trials[..from_suite]);
        let mut report = Self {
            game,
            verdict: Verdict::Right,
            headline,
            causes: Vec::new(),
            notes: Vec::new(),
            failure: None,
        };
        let Some(smallest) = smallest_failure(trials) else { return report };
        let explanations = causes::explanations(game, trials);
        report.verdict = smallest.verdict;
        report.causes = causes::common_to(&explanations);
        report.failure = Some(Failure::new(smallest, &explanations));
        if trials.last().is_some_and(|trial| trial.verdict == Verdict::Stops) {
            report.notes.push(format!(
                "The output stops before board {} of {}, so the program hangs or crashes there, unless the copy is cut off.",
                trials.len(),
                suite::suite(game).len()
            ));
        }
        match explanations[..] {
            [] => report.notes.extend(without_a_cause(game, trials)),
            [_] => {}
            _ => report.notes.push(alternatives(&explanations)),
        }
        report
    }
}

impl Failure {
    fn new(trial: &Trial, explanations: &[Rule]) -> Self {
        let got = trial.reply.text();
        let printed = match trial.verdict {
            Verdict::Crashes => "crash",
            Verdict::TooSlow | Verdict::Stops => "timeout",
            Verdict::Right | Verdict::Wrong => got,
        };
        // Among rules that fit alike, a link to one would pass for a diagnosis. The page lists them itself.
        let mistake = match explanations {
            [] => "none".into(),
            [only] => only.id(),
            _ => String::new(),
        };
        let expected = trial.answer.to_string();
        Self { grid: trial.grid.clone(), expected, got: got.into(), printed: printed.into(), mistake }
    }

    /// The part after `#` of a link that opens the page on this case.
    pub fn fragment(&self) -> String {
        let mut view = String::from("tool=mistakes");
        for (key, value) in [("&mistake=", &self.mistake), ("&printed=", &self.printed)] {
            if !value.is_empty() {
                view += key;
                value.bytes().for_each(|byte| push_encoded(&mut view, byte));
            }
        }
        link::pack(&self.grid, &view)
    }
}

fn push_encoded(link: &mut String, byte: u8) {
    if byte.is_ascii_alphanumeric() || b"-_".contains(&byte) {
        link.push(byte.into());
    } else {
        let _ = write!(link, "%{byte:02X}");
    }
}

fn headline(game: Game, trials: &[Trial]) -> String {
    let kinds = [
        (Verdict::Wrong, "is wrong"),
        (Verdict::Crashes, "crashes"),
        (Verdict::TooSlow, "does not finish"),
        (Verdict::Stops, "hangs or crashes"),
    ];
    let mut clauses = Vec::new();
    for (verdict, verb) in kinds {
        let count = trials.iter().filter(|trial| trial.verdict == verdict).count();
        if count > 0 {
            clauses.push(format!("{verb} on {count}"));
        }
    }
    let Some(last) = clauses.pop() else { return format!("It passes all {} boards.", trials.len()) };
    let others = if clauses.is_empty() { String::new() } else { clauses.join(", ") + " and " };
    let boards = crate::wording::counted(trials.len(), "board");
    let tried = if trials.len() < suite::suite(game).len() { " tried" } else { "" };
    format!("It {others}{last} of {boards}{tried}.")
}

fn without_a_cause(game: Game, trials: &[Trial]) -> Vec<String> {
    if let Some([first, second]) = contradiction(trials).map(|pair| pair.map(|trial| trial.reply.text())) {
        return vec![
            format!("Asked twice about one board, it gave “{first}” and then “{second}”."),
            "Look for a global or static variable that is not reset between calls, or one that is never set."
                .into(),
            "A board that fails here may come out right when it is run alone.".into(),
        ];
    }
    let shared = [patterns::shared_by_boards(game, trials), symptoms::shared_by_results(game, trials)];
    std::iter::once(NO_CAUSE.into()).chain(shared.into_iter().flatten()).collect()
}

fn alternatives(explanations: &[Rule]) -> String {
    let name = |rule: &Rule| {
        let names: Vec<_> = rule.mistakes().map(Mistake::name).collect();
        format!("“{}”", names.join("” with “"))
    };
    let names: Vec<_> = explanations.iter().map(name).collect();
    format!("The results do not tell these apart: {}.", names.join(", or "))
}
