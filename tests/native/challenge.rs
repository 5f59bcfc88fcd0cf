//! The search for the longest board of a size.

use crate::oracle;
use ships_and_marbles::teaching::challenge::{MAX_CELLS, Search};
use ships_and_marbles::{Game, Grid};

fn searched(rows: usize, cols: usize, slice: usize) -> Search {
    let mut search = Search::new(rows, cols).unwrap();
    while !search.advance(slice) {}
    search
}

fn longest_game(grid: &Grid) -> u32 {
    grid.starts().map(|start| oracle::seconds(&oracle::flights(grid, start))).max().unwrap_or(0)
}

fn sizes(most_cells: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=most_cells).flat_map(move |rows| (1..=most_cells / rows).map(move |cols| (rows, cols)))
}

#[test]
fn the_known_sizes_have_their_known_lengths() {
    let known =
        [(2, 2, 5), (2, 3, 10), (3, 3, 15), (3, 4, 24), (4, 4, 34), (4, 5, 50), (1, 8, 36), (1, 20, 210)];
    for (rows, cols, seconds) in known {
        assert_eq!(searched(rows, cols, usize::MAX).seconds(), seconds, "{rows} × {cols}");
    }
}

#[test]
fn solving_every_small_board_finds_nothing_longer() {
    let symbols = Game::Ships.symbols();
    for (rows, cols) in sizes(7) {
        let cells = (rows * cols) as u32;
        let boards = (0..5_usize.pow(cells)).map(|number| {
            let digits = (0..cells).map(|cell| symbols[number / 5_usize.pow(cell) % 5]);
            Grid::new(Game::Ships, cols, digits.collect()).unwrap()
        });
        let longest = boards.map(|board| longest_game(&board)).max();
        assert_eq!(Some(searched(rows, cols, usize::MAX).seconds()), longest, "{rows} × {cols}");
    }
}

#[test]
fn every_size_gives_a_board_that_lasts_as_long_as_is_said() {
    for (rows, cols) in sizes(MAX_CELLS) {
        let search = searched(rows, cols, 1000);
        assert_eq!((search.board().rows(), search.board().cols()), (rows, cols));
        assert_eq!(longest_game(search.board()), search.seconds(), "{rows} × {cols}");
        assert_eq!(searched(cols, rows, usize::MAX).seconds(), search.seconds(), "{rows} × {cols}, turned");
    }
}

#[test]
fn pausing_after_every_flight_changes_nothing() {
    assert_eq!(searched(3, 4, 1).board(), searched(3, 4, usize::MAX).board());
}

#[test]
fn other_sizes_are_not_searched() {
    for (rows, cols) in [(3, 7), (0, 4), (4, 0), (usize::MAX, 2)] {
        assert!(Search::new(rows, cols).is_none(), "{rows} × {cols}");
    }
}
