//! Both games cell by cell, as the statements tell them, sharing nothing with the crate.

use ships_and_marbles::Grid;

pub type Place = (i32, i32);

/// Plays one game of ships on `cells`, with the mistakes whose ids are in `rule`. `None` if it never ends.
pub fn fly(cells: &mut [u8], cols: usize, start: usize, rule: &[&str]) -> Option<Vec<(Place, Place, u32)>> {
    let has = |id| rule.contains(&id);
    let (height, width) = ((cells.len() / cols) as i32, cols as i32);
    let lowest = |size: i32| match () {
        _ if has("first-line-outside") => 1,
        _ if has("index-wraps") => -size,
        _ => 0,
    };
    let is_inside =
        |(row, col): Place| (lowest(height)..height).contains(&row) && (lowest(width)..width).contains(&col);
    let index = |(row, col): Place| (row.rem_euclid(height) * width + col.rem_euclid(width)) as usize;
    let mut at = ((start / cols) as i32, (start % cols) as i32);
    let mut flights = Vec::new();
    let mut way = (0, 0);
    while flights.is_empty() || is_inside(at) {
        if flights.is_empty() || !has("heading-kept") {
            let down = if has("up-down-swapped") { -1 } else { 1 };
            way = match cells[index(at)] {
                b'<' => (0, -1),
                b'>' => (0, 1),
                b'^' => (-down, 0),
                _ => (down, 0),
            };
            if has("axes-swapped") {
                way = (way.1, way.0);
            }
        }
        if !has("ships-stay") && !has(if flights.is_empty() { "start-stays" } else { "hit-ships-stay" }) {
            cells[index(at)] = b'.';
        }
        let (from, mut seconds) = (at, 0);
        while seconds == 0 || (is_inside(at) && cells[index(at)] == b'.') {
            at = (at.0 + way.0, at.1 + way.1);
            seconds += 1;
        }
        flights.push((from, at, seconds));
        if flights.len() > 5 * cells.len() {
            return None;
        }
    }
    Some(flights)
}

/// The right game from `start`, which has no flight if the cell is empty.
pub fn flights(grid: &Grid, start: usize) -> Vec<(Place, Place, u32)> {
    if grid.cells()[start] == b'.' {
        return Vec::new();
    }
    fly(&mut grid.cells().to_vec(), grid.cols(), start, &[]).unwrap()
}

pub fn seconds(flights: &[(Place, Place, u32)]) -> u32 {
    flights.iter().map(|flight| flight.2).sum()
}

/// What a program returns. `rule` joins the ids of its mistakes with `_`, and is empty for the right rule.
pub fn result(grid: &Grid, rule: &str) -> String {
    let rule: Vec<_> = rule.split('_').collect();
    if grid.cells()[0] == b'W' { marbles(grid.cells(), &rule) } else { ships(grid, &rule) }
}

fn ships(grid: &Grid, rule: &[&str]) -> String {
    let has = |id| rule.contains(&id);
    let mut cells = grid.cells().to_vec();
    let mut times = Vec::new();
    for start in 0..cells.len() {
        if !has("board-not-restored") {
            cells = grid.cells().to_vec();
        }
        if cells[start] == b'.' {
            continue;
        }
        let Some(game) = fly(&mut cells, grid.cols(), start, rule) else { return "never ends".into() };
        let clock = match times.last() {
            Some(&time) if has("clock-not-reset") => time,
            _ => u32::from(has("extra-second")),
        };
        let points = match () {
            _ if has("counts-ships") => game.len() as u32,
            _ if has("counts-crashes") => game.len() as u32 - 1,
            _ if has("last-flight-dropped") => seconds(&game[..game.len() - 1]),
            _ if has("last-second-dropped") => seconds(&game) - 1,
            _ => seconds(&game),
        };
        times.push(clock + points);
        if has("first-start-only") {
            break;
        }
    }
    let kept = match () {
        _ if has("last-start-only") => times.last(),
        _ if has("compared-as-text") => times.iter().max_by_key(|time| time.to_string()),
        _ => times.iter().max(),
    };
    kept.unwrap_or(&0).to_string()
}

fn marbles(cells: &[u8], rule: &[&str]) -> String {
    let has = |id| rule.contains(&id);
    let mut row = String::from_utf8(cells.to_vec()).unwrap();
    loop {
        let (behind, ahead) = row.rsplit_once('W').unwrap();
        let run = ahead.len() - ahead.trim_start_matches('B').len();
        let jumped = match run {
            0 if ahead.is_empty() => return row,
            1.. if has("never-jumps") => return row,
            2.. if has("lands-on-black") => 1,
            2.. if !has("jumps-a-run") => return row,
            _ => run,
        };
        match ahead.len() - jumped {
            0 if has("jumps-off-the-end") => return "off the board".into(),
            0 => return row,
            1 if has("stops-one-short") => return row,
            _ => {}
        }
        let left = if has("white-left-behind") { "W" } else { "-" };
        let passed = if has("captures") { "-" } else { "B" }.repeat(jumped);
        row = format!("{behind}{left}{passed}W{}", &ahead[jumped + 1..]);
        if has("moves-once") {
            return row;
        }
    }
}
