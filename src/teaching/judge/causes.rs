//! Which wrong rules give every one of a program's replies.

use super::trial::Trial;
use crate::Game;
use crate::mistakes::{self, Mistake, Rule};

/// The single mistakes that explain every trial or, if there is none, the pairs that do.
pub fn explanations(game: Game, trials: &[Trial]) -> Vec<Rule> {
    let explains =
        |rule: &Rule| trials.iter().all(|trial| trial.shows(&mistakes::outcome(&trial.grid, *rule)));
    let singles: Vec<_> =
        Mistake::of(game).iter().map(|&mistake| Rule::from(mistake)).filter(explains).collect();
    if singles.is_empty() { Rule::pairs(game).into_iter().filter(explains).collect() } else { singles }
}

/// The mistakes that every explanation has. Only these are certain enough to be named.
pub fn common_to(explanations: &[Rule]) -> Vec<Mistake> {
    let is_in_all =
        |mistake: &Mistake| explanations.iter().all(|rule| rule.mistakes().any(|own| own == *mistake));
    explanations.first().map_or_else(Vec::new, |first| first.mistakes().filter(is_in_all).collect())
}
