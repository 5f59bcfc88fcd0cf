//! Says when and why a wrong game of ships leaves the right one.
//!
//! The reasons are read off the two runs, so they hold for any set of mistakes.

use super::sentences::{edge, ending, heading, timing};
use crate::mistakes::Mistake::*;
use crate::teaching::{Leg, LegKind, Parting, Run};
use crate::wording::{grouped, seconds};

pub fn parting(right: &Run, wrong: &Run) -> Option<Parting> {
    if right.start != wrong.start {
        return Some(in_choice(right, wrong));
    }
    let partings = [in_clock(wrong), in_flight(right, wrong), in_score(wrong)];
    partings.into_iter().flatten().min_by_key(|parting| parting.time)
}

/// The wrong program returns the time of another start than the best.
fn in_choice(right: &Run, wrong: &Run) -> Parting {
    let (best, longest) = (right.grid.position(right.start), right.timeline.length());
    let (kept, time) = (wrong.grid.position(wrong.start), wrong.timeline.length());
    let score = wrong.tally(time.into());
    let why = if wrong.rule.has(FirstStartOnly) {
        format!("The program returns {score}, the time of the first start, {kept}.")
    } else if wrong.rule.has(LastStartOnly) {
        format!("The program returns {score}, the time of the last start, {kept}.")
    } else if wrong.rule.has(ComparedAsText) {
        format!(
            "The program returns {score}, from {kept}, because as text that comes after all its other times."
        )
    } else if wrong.rule == BoardNotRestored.into() {
        format!("Earlier tries use up the ships of the longer games, so its best is {score}, from {kept}.")
    } else {
        format!("The wrong rule cuts the longer games short, so its best is {score}, from {kept}.")
    };
    Parting { time, reason: format!("{why} The longest game lasts {}, from {best}.", seconds(longest)) }
}

fn in_clock(wrong: &Run) -> Option<Parting> {
    let reason = match wrong.clock {
        0 => return None,
        1 if wrong.rule.has(ExtraSecond) => {
            "The clock should start at 0. Here it reads 1 before anything has moved.".into()
        }
        clock => format!(
            "The clock should start at 0 for every start. Here it still reads {} from the earlier ones.",
            grouped(&clock)
        ),
    };
    Some(Parting { time: 0, reason })
}

fn in_flight(right: &Run, wrong: &Run) -> Option<Parting> {
    if wrong.timeline.steps().is_empty() {
        let (start, length) = (right.grid.position(right.start), right.timeline.length());
        let reason = format!(
            "An earlier try used up the ship at {start}, so it scores 0 s in place of {}.",
            seconds(length)
        );
        return Some(Parting { time: 0, reason });
    }
    let mut pairs = right.timeline.steps().iter().zip(wrong.timeline.steps()).enumerate();
    let (step, (ours, theirs)) = pairs.find(|(_, (ours, theirs))| ours != theirs)?;
    let (ticks, mut reason) = legs_part(ours, theirs, wrong, step);
    if wrong.loop_step.is_some() {
        reason = format!("{reason} {}", ending(wrong));
    }
    Some(Parting { time: right.timeline.begin(step) + ticks, reason })
}

/// After how many seconds two flights of the same ship differ, and how.
fn legs_part(ours: &Leg, theirs: &Leg, wrong: &Run, step: usize) -> (u32, String) {
    let (from, right_way, wrong_way) = (ours.from, heading(ours).name(), heading(theirs).name());
    if right_way != wrong_way {
        let keeps = if step > 0 && wrong.rule.has(HeadingKept) { "keeps going" } else { "flies" };
        return (
            1,
            format!(
                "The ship at {from} points {right_way}, so it should fly {right_way}. Here it {keeps} {wrong_way}."
            ),
        );
    }
    let ticks = ours.ticks.min(theirs.ticks);
    let wraps = theirs.kind == LegKind::Pass || theirs.from != from;
    if ours.kind == LegKind::Exit && wraps {
        let reason = format!(
            "Crossing the {} edge should end the game. Here a negative index brings the ship back in.",
            edge(ours)
        );
        return (ours.ticks, reason);
    }
    let reason = match theirs.kind {
        _ if wraps || theirs.ticks > ours.ticks => {
            format!("The ship from {from} should hit {}, but an earlier try used that ship up.", ours.to)
        }
        LegKind::Exit => format!(
            "{} is on the board, so the game should go on. Here {} 0 counts as outside, and it ends.",
            theirs.to,
            if theirs.to.row == 0 { "row" } else { "column" }
        ),
        _ => format!(
            "The ship at {} has left, so the ship from {from} should pass that cell. Here it hits it.",
            theirs.to
        ),
    };
    (if wraps { ours.ticks } else { ticks }, reason)
}

/// The first second that the wrong program does not count as one.
fn in_score(wrong: &Run) -> Option<Parting> {
    let (legs, length, rule) = (wrong.timeline.steps(), wrong.timeline.length(), wrong.rule);
    if legs.is_empty() || wrong.loop_step.is_some() {
        return None;
    }
    if rule.has(CountsShips) || rule.has(CountsCrashes) {
        let worth = |leg: &Leg| u32::from(rule.has(CountsShips) || leg.kind == LegKind::Crash);
        let step = legs.iter().position(|leg| leg.ticks != worth(leg))?;
        let Leg { from, ticks, .. } = legs[step];
        let reason = format!(
            "The flight from {from} lasts {}, but it is counted as {}.",
            seconds(ticks),
            worth(&legs[step])
        );
        return Some(Parting { time: wrong.timeline.ends()[step], reason });
    }
    let (what, lost) = if rule.has(LastFlightDropped) {
        ("The flight that leaves the board", timing(wrong).last_flight as u32)
    } else if rule.has(LastSecondDropped) {
        ("The second that crosses the edge", 1)
    } else {
        return None;
    };
    Some(Parting {
        time: length,
        reason: format!("{what} counts: the game lasts {}, not {}.", seconds(length), seconds(length - lost)),
    })
}
