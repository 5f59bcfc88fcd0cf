//! Says when and how a path leaves the right game.

use super::distance;
use crate::teaching::ships::sentences::heading;
use crate::teaching::{Parting, Run};
use crate::wording::seconds;
use crate::{Game, Position};

/// `None` if the path is the right game, second for second.
pub fn parting(right: &Run, path: &[Position]) -> Option<Parting> {
    let flown = right.timeline.steps().iter().flat_map(|leg| (1..=leg.ticks).map(|ticks| leg.after(ticks)));
    let expected = std::iter::once(right.grid.position(right.start)).chain(flown);
    let agreed = expected.zip(path).take_while(|(ours, theirs)| ours == *theirs).count();
    let (time, theirs) = (agreed as u32, path.get(agreed).copied());
    if theirs.is_none() && time > right.timeline.length() {
        return None;
    }
    let reason = match (path[..agreed].last(), right.grid.game()) {
        (None, _) => wrong_start(right, theirs),
        (Some(&at), Game::Ships) => of_ships(right, time - 1, at, theirs),
        (Some(&at), Game::Marbles) => of_marbles(right, agreed - 1, at, theirs),
    };
    Some(Parting { time, reason })
}

fn wrong_start(right: &Run, theirs: Option<Position>) -> String {
    match (theirs, right.grid.game()) {
        (None, _) => "Your path is empty.".into(),
        (Some(first), Game::Ships)
            if right.grid.cell(first).is_some_and(|cell| !right.grid.is_start(cell)) =>
        {
            format!("Your path begins at {first}. That cell is empty, so no game starts there.")
        }
        (Some(first), Game::Ships) => {
            format!(
                "Your path begins at {first}, but this game starts from {}.",
                right.grid.position(right.start)
            )
        }
        (Some(first), Game::Marbles) => {
            format!("Your path begins in cell {}, but white starts in cell 0.", first.col)
        }
    }
}

/// Both are `at` the same position at `time`, and the path's next one is `theirs`.
fn of_ships(right: &Run, time: u32, at: Position, theirs: Option<Position>) -> String {
    let yours = match theirs {
        None => "Your path ends there.".into(),
        Some(to) if to == at => "Yours stays there for a second.".into(),
        Some(to) if distance(at, to) > 1 => format!("Yours jumps to {to}."),
        Some(to) => format!("Yours goes to {to}."),
    };
    let step = right.timeline.ends().partition_point(|&end| end <= time);
    let Some(leg) = right.timeline.steps().get(step) else {
        return format!(
            "At {at} the ship has left the board, so the game is over after {}. {yours}",
            seconds(time)
        );
    };
    let next = at.moved(leg.pace(), 1);
    if theirs.is_none() && right.grid.cell(next).is_none() {
        return format!(
            "Your path ends at {at}, which is still on the board. The game goes on to {next}, and lasts {}.",
            seconds(time + 1)
        );
    }
    let why = if at == leg.from {
        format!("The ship there points {}, so it should fly", heading(leg).name())
    } else if right.grid.cell(at).is_some_and(|cell| right.grid.is_start(cell)) {
        "The ship that was there has left, so the flight should go straight on".into()
    } else {
        "That cell is empty, so the flight should go straight on".into()
    };
    format!("After {} both are at {at}. {why} to {next}. {yours}", seconds(time))
}

fn of_marbles(right: &Run, step: usize, at: Position, theirs: Option<Position>) -> String {
    let yours = match theirs {
        None => format!("Yours stops in cell {}.", at.col),
        Some(to) if to == at => format!("Yours spends a move in cell {}.", at.col),
        Some(to) => format!("Yours goes from cell {} to cell {}.", at.col, to.col),
    };
    format!("{} {yours}", right.sentence(step))
}
