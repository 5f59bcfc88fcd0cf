//! Both games cell by cell, as the statements tell them, sharing nothing with the crate.

use ships_and_marbles::Grid;

pub type Place = (i32, i32);

/// Plays one game of ships on `cells`. `None` if it never ends.
pub fn fly(cells: &mut [u8], cols: usize, start: usize, clears: bool) -> Option<Vec<(Place, Place, u32)>> {
    let (height, width) = ((cells.len() / cols) as i32, cols as i32);
    let index = |(row, col): Place| {
        ((0..height).contains(&row) && (0..width).contains(&col)).then_some((row * width + col) as usize)
    };
    let mut at = ((start / cols) as i32, (start % cols) as i32);
    let mut flights = Vec::new();
    while let Some(cell) = index(at) {
        let (down, right) = match cells[cell] {
            b'<' => (0, -1),
            b'>' => (0, 1),
            b'^' => (-1, 0),
            b'v' => (1, 0),
            _ => break,
        };
        if clears {
            cells[cell] = b'.';
        }
        let (from, mut seconds) = (at, 0);
        while seconds == 0 || index(at).is_some_and(|cell| cells[cell] == b'.') {
            at = (at.0 + down, at.1 + right);
            seconds += 1;
        }
        flights.push((from, at, seconds));
        if flights.len() > cells.len() {
            return None;
        }
    }
    Some(flights)
}

pub fn flights(grid: &Grid, start: usize) -> Vec<(Place, Place, u32)> {
    fly(&mut grid.cells().to_vec(), grid.cols(), start, true).unwrap()
}

pub fn seconds(flights: &[(Place, Place, u32)]) -> u32 {
    flights.iter().map(|flight| flight.2).sum()
}

/// What a program with the named mistake returns. An empty name is the right rule.
pub fn result(grid: &Grid, mistake: &str) -> String {
    if grid.cells()[0] == b'W' {
        return marbles(grid.cells(), mistake);
    }
    let mut cells = grid.cells().to_vec();
    let mut best = 0;
    for start in 0..cells.len() {
        if mistake != "board not restored" {
            cells = grid.cells().to_vec();
        }
        let Some(game) = fly(&mut cells, grid.cols(), start, mistake != "ships stay") else {
            return "never ends".into();
        };
        best = best.max(match mistake {
            "counts ships" => game.len() as u32,
            "last second dropped" => seconds(&game).saturating_sub(1),
            _ => seconds(&game),
        });
    }
    best.to_string()
}

fn marbles(cells: &[u8], mistake: &str) -> String {
    let mut row = String::from_utf8(cells.to_vec()).unwrap();
    loop {
        let white = row.find('W').unwrap();
        let run = row[white + 1..].bytes().take_while(|&cell| cell == b'B').count();
        let blacks = "B".repeat(run);
        row = match mistake {
            _ if row.contains("W-") => row.replace("W-", "-W"),
            "captures" if row.contains("WB-") => row.replace("WB-", "--W"),
            _ if row.contains("WB-") => row.replace("WB-", "-BW"),
            "jumps a run" if white + run + 1 < row.len() => {
                row.replace(&format!("W{blacks}-"), &format!("-{blacks}W"))
            }
            "jumps off the end" if row.ends_with("WB") => return "off the board".into(),
            _ => return row,
        };
    }
}
