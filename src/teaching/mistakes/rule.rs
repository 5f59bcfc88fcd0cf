//! The rule that a program follows: the right one, but for some mistakes.

use super::Mistake::{self, *};
use crate::{Game, Result};

/// Mistakes that are different ways to write the same lines, so that no program has two of them.
const RIVALS: [&[Mistake]; 7] = [
    &[ShipsStay, HitShipsStay, StartStays],
    &[IndexWraps, FirstLineOutside],
    &[LastSecondDropped, LastFlightDropped, CountsShips, CountsCrashes],
    &[FirstStartOnly, LastStartOnly, ComparedAsText],
    &[NeverJumps, JumpsARun, LandsOnBlack],
    &[NeverJumps, Captures],
    &[NeverJumps, JumpsOffTheEnd],
];

/// A set of mistakes that a program makes at once. The empty set is the right rule.
///
/// ```
/// use ships_and_marbles::mistakes::{Mistake, Outcome, Rule, outcome};
///
/// let grid = ships_and_marbles::text::read(">>>><<<<")?.grid;
/// let rule = Rule::from(Mistake::LastSecondDropped).with(Mistake::FirstStartOnly);
/// assert_eq!(outcome(&grid, rule), Outcome::Number(8));
/// assert_eq!(rule.id(), "last-second-dropped_first-start-only");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule(u32);

impl Rule {
    /// The statement's rule.
    pub const RIGHT: Self = Self(0);

    /// This rule with one more mistake.
    pub const fn with(self, mistake: Mistake) -> Self {
        Self(self.0 | 1 << mistake as u32)
    }

    /// This rule with a mistake mended.
    pub const fn without(self, mistake: Mistake) -> Self {
        Self(self.0 & !(1 << mistake as u32))
    }

    /// Whether it makes this mistake.
    pub const fn has(self, mistake: Mistake) -> bool {
        self.0 & 1 << mistake as u32 != 0
    }

    /// Its mistakes, in the order of [`Mistake::of`].
    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Game::ALL.into_iter().flat_map(Mistake::of).copied().filter(move |&mistake| self.has(mistake))
    }

    /// The ids of its mistakes, joined by `_`.
    pub fn id(self) -> String {
        self.mistakes().map(Mistake::id).collect::<Vec<_>>().join("_")
    }

    /// The rule of `game` that has this id.
    pub fn from_id(game: Game, id: &str) -> Result<Self> {
        let mut rule = Self::RIGHT;
        for id in id.split_terminator('_') {
            rule = rule.with(Mistake::from_id(game, id)?);
        }
        Ok(rule)
    }

    /// Every rule with two mistakes that one program can make together.
    pub fn pairs(game: Game) -> Vec<Self> {
        let mut pairs = Vec::new();
        for (index, one) in Mistake::of(game).iter().enumerate() {
            for other in &Mistake::of(game)[index + 1..] {
                if !RIVALS.iter().any(|rivals| rivals.contains(one) && rivals.contains(other)) {
                    pairs.push(Self::from(*one).with(*other));
                }
            }
        }
        pairs
    }
}

impl From<Mistake> for Rule {
    fn from(mistake: Mistake) -> Self {
        Self::RIGHT.with(mistake)
    }
}

impl From<Option<Mistake>> for Rule {
    fn from(mistake: Option<Mistake>) -> Self {
        mistake.map_or(Self::RIGHT, Self::from)
    }
}
