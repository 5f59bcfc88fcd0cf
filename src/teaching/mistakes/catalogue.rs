//! The list of mistakes, with their ids.

use crate::error::refuse;
use crate::{Game, Result};

/// Declares the enum, each game's list and the ids together, so that no mistake is left out of one.
macro_rules! catalogue {
    ($($game:ident { $($mistake:ident = $id:literal: $rule:literal,)* })*) => {
        /// A wrong rule. Each is a switch in its game's one simulator.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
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

#[rustfmt::skip]
catalogue! {
    Ships {
        ShipsStay = "ships-stay": "No launched ship's cell is cleared.",
        HitShipsStay = "hit-ships-stay": "Only the first ship's cell is cleared.",
        StartStays = "start-stays": "The first ship's cell is not cleared until it is hit.",
        HeadingKept = "heading-kept": "A hit ship is removed, but the flight keeps its heading.",
        UpDownSwapped = "up-down-swapped": "^ flies down and v flies up.",
        AxesSwapped = "axes-swapped": "The row step and the column step are exchanged.",
        IndexWraps = "index-wraps": "Negative indexes count from the far side, as in Python.",
        FirstLineOutside = "first-line-outside": "Reaching row 0 or column 0 counts as leaving.",
        LastSecondDropped = "last-second-dropped": "The second that crosses the edge is not counted.",
        ExtraSecond = "extra-second": "The clock starts at 1.",
        LastFlightDropped = "last-flight-dropped": "The clock stops at the last crash.",
        CountsShips = "counts-ships": "The score is the number of ships launched.",
        CountsCrashes = "counts-crashes": "The score is the number of crashes.",
        BoardNotRestored = "board-not-restored": "All starts share one board, which is never put back.",
        ClockNotReset = "clock-not-reset": "The clock runs on from start to start.",
        FirstStartOnly = "first-start-only": "The first start's time is returned.",
        LastStartOnly = "last-start-only": "The last start's time is returned.",
        ComparedAsText = "compared-as-text": "Times are compared as text, so 9 beats 10.",
    }
    Marbles {
        MovesOnce = "moves-once": "White makes one move.",
        WhiteLeftBehind = "white-left-behind": "The cell that white leaves is not cleared.",
        Captures = "captures": "The jumped marble is removed, as in checkers.",
        JumpsARun = "jumps-a-run": "White jumps any number of adjacent black marbles.",
        NeverJumps = "never-jumps": "White only steps.",
        LandsOnBlack = "lands-on-black": "White jumps without looking at the landing cell.",
        JumpsOffTheEnd = "jumps-off-the-end": "White jumps a black marble in the last cell and leaves the board.",
        StopsOneShort = "stops-one-short": "White never enters the last cell.",
    }
}

impl Mistake {
    /// Whether it plays every game rightly and spoils the choice among them, so that only one start demonstrates it.
    pub fn picks_start(self) -> bool {
        matches!(
            self,
            Self::ClockNotReset | Self::FirstStartOnly | Self::LastStartOnly | Self::ComparedAsText
        )
    }

    /// Whether its result needs each game played anew, which takes long on a large board.
    pub fn is_slow(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            StartStays
                | HeadingKept
                | UpDownSwapped
                | AxesSwapped
                | IndexWraps
                | FirstLineOutside
                | LastFlightDropped
        )
    }

    /// The mistake of `game` that has this id.
    pub fn from_id(game: Game, id: &str) -> Result<Self> {
        match Self::of(game).iter().find(|mistake| mistake.id() == id) {
            Some(&mistake) => Ok(mistake),
            None => refuse!(UnknownMistake, id),
        }
    }
}
