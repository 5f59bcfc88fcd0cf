//! Reads what a harness or a driver prints. Anything may stand around these lines:
//!
//! ```text
//! [ships-417 start]
//! [ships-417 1 = 21]                the value that board 1 gave
//! [ships-417 2 ! IndexError: …]     the error that board 2 raised
//! ```

use super::trial::{Reply, Trial};
use super::{Report, suite};
use crate::error::refuse;
use crate::{Game, Grid, Result, limits};

/// A line that is meant for the judge.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// The program is loaded, and the first board comes next.
    Start,
    /// The reply to a board, counted from 1.
    Reply(usize, Reply),
}

/// Reads a line from one of the command's drivers, whose tag is `driver`.
pub fn read_driver_line(line: &str) -> Option<Line> {
    read_after_tag(line.split_once("[driver ")?.1, true)
}

/// Without its bracket, a value held a line break or, if nothing follows it, was cut off.
fn read_after_tag(text: &str, is_followed: bool) -> Option<Line> {
    if text.starts_with("start]") {
        return Some(Line::Start);
    }
    let (number, rest) = text.split_once(' ')?;
    let number = number.parse::<u32>().ok()? as usize;
    let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let closed = line.rsplit_once(']').map(|(inside, _)| inside);
    let (sign, content) = closed.unwrap_or(line.trim_end_matches('\r')).split_at_checked(2)?;
    let reply = match (sign, closed) {
        ("! ", _) => Reply::Crash(content.into()),
        ("= ", Some(_)) => Reply::Value(content.into()),
        ("= ", None) if is_followed || below.contains(']') => Reply::Value(format!("{content}\\n")),
        _ => return None,
    };
    Some(Line::Reply(number, reply))
}

/// The lines of a game's harness, of any version, with that version's tag.
fn lines_of(game: Game, text: &str) -> impl Iterator<Item = (&str, Line)> {
    let opening = format!("[{}-", game.name());
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(opening.as_str())? + 1..];
            let own = &rest[..rest.find(opening.as_str()).unwrap_or(rest.len())];
            if let Some((tag, after)) = own.split_once(' ')
                && let Some(line) = read_after_tag(after, false)
            {
                return Some((tag, line));
            }
        }
    })
}

/// Whether a text holds the output of a harness.
pub fn is_output(text: &str) -> bool {
    Game::ALL.into_iter().any(|game| lines_of(game, text).next().is_some())
}

/// What the program itself printed on `grid`, during the last run of a harness in `text`.
pub fn printed_on<'a>(grid: &Grid, text: &'a str) -> Option<&'a str> {
    let index = suite::suite(grid.game()).iter().position(|board| board == grid)?;
    let opening = format!("[{} ", suite::tag(grid.game()));
    let (_, last_run) = text.rsplit_once(&format!("{opening}start]"))?;
    let part = last_run.split(opening.as_str()).nth(index)?;
    // Its first line is the rest of the harness's line before it.
    Some(part.split_once('\n')?.1)
}

/// Judges the last run of a harness in `text`. If it stops short, the next board has hung or crashed.
pub fn judge_output(text: &str) -> Result<Report> {
    limits::check_text_length(text.len())?;
    let last_line = |game| lines_of(game, text).last().map(|(tag, _)| (tag.as_ptr(), tag, game));
    let Some((_, tag, game)) = Game::ALL.into_iter().filter_map(last_line).max_by_key(|last| last.0) else {
        refuse!(NoOutput);
    };
    if tag != suite::tag(game) {
        refuse!(OtherHarness);
    }

    let boards = suite::suite(game);
    let mut replies = vec![None; boards.len()];
    for (_, line) in lines_of(game, text).filter(|line| line.0 == tag) {
        match line {
            Line::Start => replies.fill(None),
            Line::Reply(number, reply) if (1..=boards.len()).contains(&number) => {
                // Later boards are left from an earlier run.
                replies[number..].fill(None);
                replies[number - 1] = Some(reply);
            }
            Line::Reply(..) => refuse!(OtherHarness),
        }
    }
    let heard = replies.iter().take_while(|reply| reply.is_some()).count();
    if replies[heard..].iter().any(Option::is_some) {
        refuse!(MissingOutput, heard + 1);
    }
    let replies = replies.into_iter().take(heard + 1).map(|reply| reply.unwrap_or(Reply::Silence));
    let trials: Vec<_> =
        boards.into_iter().zip(replies).map(|(grid, reply)| Trial::new(grid, reply)).collect();
    Ok(Report::new(game, &trials, trials.len()))
}
