//! Packs a board and a view into the fragment of a link. `docs/boards-and-links.md` defines the format.
//!
//! ```text
//! v=1&game=ships&size=1x8&cells=g2s2&start=0.3&t=7&check=……
//!                                    └─ the view ┘  CRC-32 of all before it
//! ```

use crate::error::refuse;
use crate::{Game, Grid, Result, limits};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use std::fmt::Write;

const VERSION: usize = 1;
/// A letter holds two cells, as digits of this base.
const BASE: u8 = 5;
const CHECK: &str = "&check=";
const CHECK_DIGITS: usize = 8;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What a link holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The board.
    pub grid: Grid,
    /// The `key=value&…` pairs that were packed with the board.
    pub view: &'a str,
    /// What follows the checksum. People may edit this part.
    pub options: &'a str,
}

/// The fragment, without `#`, for a board and a view of `key=value&…` pairs.
///
/// ```
/// use ships_and_marbles::{link, text};
///
/// let grid = text::read(">>>><<<<")?.grid;
/// assert_eq!(link::unpack(&link::pack(&grid, "t=7"))?.grid, grid);
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn pack(grid: &Grid, view: &str) -> String {
    let mut digits = [0; 256];
    for (digit, &symbol) in grid.game().symbols().iter().enumerate() {
        digits[usize::from(symbol)] = digit as u8;
    }
    let digit = |symbol: Option<&u8>| symbol.map_or(0, |&symbol| digits[usize::from(symbol)]);
    let letters: Vec<_> =
        grid.cells().chunks(2).map(|pair| b'a' + BASE * digit(pair.first()) + digit(pair.get(1))).collect();

    let mut link =
        format!("v={VERSION}&game={}&size={}x{}&cells=", grid.game().name(), grid.rows(), grid.cols());
    for run in letters.chunk_by(u8::eq) {
        link.push(run[0] as char);
        if run.len() > 1 {
            let _ = write!(link, "{}", run.len());
        }
    }
    if !view.is_empty() {
        link = link + "&" + view;
    }
    let check = checksum(&link);
    link + CHECK + &check
}

/// Reads a fragment that [`pack`] wrote, in this release or an earlier one.
pub fn unpack(link: &str) -> Result<Link<'_>> {
    limits::check_text_length(link.len())?;
    let mut rest = link;
    if field(&mut rest, "v=").and_then(number).is_some_and(|version| version > VERSION) {
        refuse!(NewerLink);
    }
    let Some(end) = link.find(CHECK).filter(|end| end + CHECK.len() + CHECK_DIGITS <= link.len()) else {
        refuse!(CutLink);
    };
    let options = link[end + CHECK.len()..].strip_prefix(&checksum(&link[..end]));
    let mut view = &link[..end];
    let fields = ["v=", "game=", "size=", "cells="].map(|key| field(&mut view, key));
    let (Some(options), [Some("1"), Some(game), Some(size), Some(letters)]) = (options, fields) else {
        refuse!(DamagedLink);
    };
    let Some((rows, cols)) = rows_and_cols(size) else { refuse!(DamagedLink) };
    let game: Game = game.parse()?;
    limits::check_size(rows, cols)?;
    let Some(cells) = unpack_cells(letters, game, rows * cols) else { refuse!(DamagedLink) };
    Ok(Link { grid: Grid::new(game, cols, cells)?, view, options })
}

fn rows_and_cols(size: &str) -> Option<(usize, usize)> {
    let (rows, cols) = size.split_once('x')?;
    Some((number(rows)?, number(cols)?))
}

/// Never grows past `count` cells, whatever the link asks for.
fn unpack_cells(mut letters: &str, game: Game, count: usize) -> Option<Vec<u8>> {
    let mut cells = Vec::with_capacity(count + 1);
    while let Some(rest) = letters.strip_prefix(|letter: char| letter.is_ascii_lowercase()) {
        let pair = letters.as_bytes()[0] - b'a';
        let symbol = |digit: u8| game.symbols().get(usize::from(digit)).copied();
        let pair = [symbol(pair / BASE)?, symbol(pair % BASE)?];
        letters = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &rest[..rest.len() - letters.len()];
        let repeats = if digits.is_empty() { 1 } else { number(digits)? };
        if repeats > (count + 1 - cells.len()) / 2 {
            return None;
        }
        (0..repeats).for_each(|_| cells.extend_from_slice(&pair));
    }
    cells.truncate(count);
    (letters.is_empty() && cells.len() == count).then_some(cells)
}

/// Takes `key` and its value off the front of `text`.
fn field<'a>(text: &mut &'a str, key: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(key)?;
    let (value, rest) = rest.split_once('&').unwrap_or((rest, ""));
    *text = rest;
    Some(value)
}

fn number(digits: &str) -> Option<usize> {
    digits.parse::<u32>().ok().map(|number| number as usize)
}

fn checksum(text: &str) -> String {
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}
