//! Where a game of ships stands in the program's function `fly`.

use super::sentences::heading;
use crate::teaching::program::{Trace, UNSET, described};
use crate::teaching::{Leg, Run};
use crate::{Moment, Position};

/// A flight's first second shows three lines in turn: finding the ship, launching it, and moving.
const FOUND_UNTIL: f64 = 0.2;
const LAUNCH_UNTIL: f64 = 0.5;

pub fn trace(run: &Run, time: f64) -> Trace {
    let Some(Moment { step, elapsed }) = run.seek(time) else {
        return Trace { stop: "end", variables: Vec::new(), remaining: (0, run.pieces) };
    };
    let legs = run.timeline.steps();
    let (leg, before) = (&legs[step], legs[..step].last());
    let flown = elapsed as u32;
    let has_arrived = flown == leg.ticks;

    // The stop, the ship that rests at (r, c), and the flight that gave `heading` its value.
    let (stop, resting, steering) = match leg.hit {
        _ if time <= 0.0 => ("begin", Some(leg.piece), None),
        None if has_arrived => ("end", None, Some(leg)),
        hit if has_arrived => ("hit", hit, Some(leg)),
        _ if elapsed < FOUND_UNTIL => ("hit", Some(leg.piece), before),
        _ if elapsed < LAUNCH_UNTIL => ("launch", None, Some(leg)),
        _ => (heading(leg).name(), None, Some(leg)),
    };
    let place = leg.after(flown);
    let way = |leg: &Leg| described(heading(leg).name(), leg.piece);
    Trace {
        stop,
        variables: vec![
            ("r", place.row.to_string()),
            ("c", place.col.to_string()),
            ("seconds", (run.timeline.begin(step) + flown).to_string()),
            ("grid[r][c]", content(run, place, resting)),
            ("heading", steering.map_or(UNSET.into(), way)),
        ],
        remaining: (run.pieces.saturating_sub(step + usize::from(has_arrived)), run.pieces),
    }
}

fn content(run: &Run, place: Position, resting: Option<u8>) -> String {
    match (run.grid.cell(place), resting) {
        (None, _) => "no cell".into(),
        (_, Some(ship)) => described("ship", ship),
        (_, None) => described("empty", run.grid.game().empty()),
    }
}
