//! What a rule means for ships: how they fly, and how a game is scored.

use crate::mistakes::Mistake::*;
use crate::mistakes::Rule;
use crate::ships::Switches;

/// How the game from one start went.
#[derive(Clone, Copy, Default)]
pub struct Try {
    pub start: usize,
    pub seconds: u64,
    pub flights: u64,
    /// The seconds of the flight that left the board.
    pub last_flight: u64,
}

pub fn switches(rule: Rule) -> Switches {
    Switches {
        start_stays: rule.has(StartStays) || rule.has(ShipsStay),
        hit_ships_stay: rule.has(HitShipsStay) || rule.has(ShipsStay),
        heading_kept: rule.has(HeadingKept),
        up_down_swapped: rule.has(UpDownSwapped),
        axes_swapped: rule.has(AxesSwapped),
        index_wraps: rule.has(IndexWraps),
        first_line_outside: rule.has(FirstLineOutside),
    }
}

/// What the clock is set to.
pub fn first_reading(rule: Rule) -> u64 {
    rule.has(ExtraSecond).into()
}

/// What a whole game adds to the clock.
pub fn points(rule: Rule, game: Try) -> u64 {
    if rule.has(CountsShips) {
        game.flights
    } else if rule.has(CountsCrashes) {
        game.flights - 1
    } else if rule.has(LastFlightDropped) {
        game.seconds - game.last_flight
    } else {
        game.seconds - u64::from(rule.has(LastSecondDropped))
    }
}
