//! Editing and generating.

use crate::support::{grid, rows, shape};
use ships_and_marbles::generate::{self, Recipe};
use ships_and_marbles::{Game, Grid};

#[test]
fn a_click_turns_a_ship_clockwise_and_toggles_a_marble() {
    let clicks = |text, cell| {
        std::iter::successors(Some(grid(text)), move |board| board.turned(cell).ok())
            .map(|board| rows(&board))
    };
    assert_eq!(clicks(".", 0).take(6).collect::<Vec<_>>(), [".", ">", "v", "<", "^", ">"]);
    assert_eq!(clicks("W-", 1).take(3).collect::<Vec<_>>(), ["W-", "WB", "W-"]);
    assert_eq!(clicks("W-", 0).nth(1).unwrap(), "W-");
}

#[test]
fn no_edit_makes_an_invalid_board() {
    assert_eq!(rows(&grid("W--").painted(&[0, 1, 99], b'B').unwrap()), "WB-");
    assert!(grid("W--").painted(&[1], b'W').is_err());
    assert!(grid("><").painted(&[1], b'x').is_err());
    assert!(Grid::new(Game::Ships, 2, b"><>".to_vec()).is_err());
    assert!(Grid::new(Game::Ships, 0, Vec::new()).is_err());
}

#[test]
fn resizing_keeps_the_top_left_and_the_limits() {
    assert_eq!(rows(&grid("><v\n^^^").resized(3, 2).unwrap()), "><\n^^\n..");
    assert_eq!(rows(&grid("WB").resized(7, 4).unwrap()), "WB--");
    for (height, width, limit) in
        [(5001, 1, "5,000"), (501, 500, "250,000"), (usize::MAX, usize::MAX, "5,000"), (0, 3, "one row")]
    {
        assert!(grid("><").resized(height, width).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let recipe = Recipe { rows: 3, cols: 8, density: 60, seed: 42 };
    assert_eq!(
        rows(&generate::board(Game::Ships, "random", recipe).unwrap()),
        ".^.^.vv<\n<<.^^.<^\n...vv..>"
    );
    assert_eq!(rows(&generate::board(Game::Marbles, "random", recipe).unwrap()), "WB-B-BBB");
}

#[test]
fn density_is_the_share_of_filled_cells() {
    for density in [0, 25, 100] {
        let board = generate::board(Game::Ships, "random", Recipe { rows: 100, cols: 100, density, seed: 7 })
            .unwrap();
        assert!(
            board.starts().count().abs_diff(100 * density as usize) <= if density == 25 { 200 } else { 0 }
        );
    }
}

#[test]
fn shapes_look_as_their_names_say() {
    assert_eq!(rows(&shape("facing row", 9, 6)), ">>><<<");
    assert_eq!(rows(&shape("snake", 3, 3)), ">>v\nv<<\n>>v");
    let inward = shape("inward", 6, 6);
    for (cell, symbol) in inward.cells().iter().enumerate() {
        assert!([b"v^"[cell / 18], b"><"[cell % 6 / 3]].contains(symbol));
    }
}
