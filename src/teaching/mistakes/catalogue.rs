//! The list of mistakes, with their ids.

use crate::error::refuse;
use crate::{Game, Result};

/// Declares the enum, each game's list and the ids together, so that no mistake is left out of one.
macro_rules! catalogue {
    ($($game:ident { $($mistake:ident = $id:literal: $rule:literal,)* })*) => {
        /// A wrong rule. Each is a switch in its game's one simulator.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Mistake {
            $($(#[doc = $rule] $mistake,)*)*
        }

        impl Mistake {
            /// The mistakes of a game.
            pub fn of(game: Game) -> &'static [Self] {
                match game {
                    $(Game::$game => &[$(Self::$mistake),*],)*
                }
            }

            /// A name such as `ships-stay`, which links carry. It stays the same when the English changes.
            pub fn id(self) -> &'static str {
                match self {
                    $($(Self::$mistake => $id,)*)*
                }
            }

            /// The wrong rule in a sentence.
            pub fn rule(self) -> &'static str {
                match self {
                    $($(Self::$mistake => $rule,)*)*
                }
            }
        }
    };
}

catalogue! {
    Ships {
        ShipsStay = "ships-stay": "A launched ship's cell is not cleared.",
        LastSecondDropped = "last-second-dropped": "Crossing the edge is not counted.",
        BoardNotRestored = "board-not-restored": "Each start gets what earlier starts left.",
        CountsShips = "counts-ships": "The score is ships launched, not seconds.",
    }
    Marbles {
        Captures = "captures": "The jumped marble is removed.",
        JumpsARun = "jumps-a-run": "White jumps several marbles at once.",
        JumpsOffTheEnd = "jumps-off-the-end": "White jumps a marble in the last cell.",
    }
}

impl Mistake {
    /// The mistake of `game` that has this id.
    pub fn from_id(game: Game, id: &str) -> Result<Self> {
        match Self::of(game).iter().find(|mistake| mistake.id() == id) {
            Some(&mistake) => Ok(mistake),
            None => refuse!(UnknownMistake, id),
        }
    }

    /// A few words for a list.
    pub fn name(self) -> &'static str {
        match self {
            Self::ShipsStay => "ships stay",
            Self::LastSecondDropped => "last second dropped",
            Self::BoardNotRestored => "board not restored",
            Self::CountsShips => "counts ships",
            Self::Captures => "captures",
            Self::JumpsARun => "jumps a run",
            Self::JumpsOffTheEnd => "jumps off the end",
        }
    }
}
