//! Wrong rules: their results, where they part from the right one, and shrinking.

use crate::oracle;
use crate::support::{Dice, grid, rows, shape};
use ships_and_marbles::Grid;
use ships_and_marbles::mistakes::{self, Mistake, is_same_result, shrink};
use ships_and_marbles::ships::Solution;
use ships_and_marbles::teaching::Run;

const FIRST_EXAMPLE: &str = "vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<";

fn catches(grid: &Grid, mistake: Mistake) -> bool {
    oracle::result(grid, mistake.name()) != oracle::result(grid, "")
}

fn parting(grid: &Grid, mistake: Mistake) -> Option<(u32, String)> {
    let start = mistakes::witness(grid, &Solution::of(grid), mistake);
    let [right, wrong] = [None, Some(mistake)].map(|rule| Run::new(grid.clone(), start, rule).unwrap());
    right.parting(&wrong).map(|parting| (parting.time, parting.reason))
}

#[test]
fn results_match_the_oracle_and_a_wrong_result_can_be_shown() {
    let mut dice = Dice::new(10);
    for _ in 0..2000 {
        let grid = dice.any_board(8);
        for &mistake in Mistake::of(grid.game()) {
            let result = mistakes::result(&grid, &Solution::of(&grid), Some(mistake));
            assert_eq!(result, oracle::result(&grid, mistake.name()), "{mistake:?}\n{}", rows(&grid));
            assert!(
                !catches(&grid, mistake) || parting(&grid, mistake).is_some(),
                "{mistake:?}\n{}",
                rows(&grid)
            );
        }
    }
}

#[test]
fn runs_part_where_they_first_differ() {
    for (board, mistake, time, reason) in [
        (FIRST_EXAMPLE, Mistake::LastSecondDropped, 21, "lasts 21 s, not 20 s"),
        (FIRST_EXAMPLE, Mistake::CountsShips, 3, "from (1,3) lasts 2 s, but it is counted as 1"),
        (FIRST_EXAMPLE, Mistake::BoardNotRestored, 0, "used up the ship at (2,3), so it scores 0 s"),
        ("><", Mistake::ShipsStay, 2, "loops every 2 s"),
        ("W-B-", Mistake::Captures, 2, "The marble in cell 2 should stay"),
        ("W-BB-", Mistake::JumpsARun, 2, "two black marbles are ahead"),
        ("WB", Mistake::JumpsOffTheEnd, 1, "leaves the board"),
    ] {
        let found = parting(&grid(board), mistake).unwrap();
        assert!(found.0 == time && found.1.contains(reason), "{mistake:?}: {found:?}");
    }
    assert_eq!(parting(&grid("W--"), Mistake::Captures), None);
}

#[test]
fn a_game_that_never_ends_goes_round_its_loop() {
    let run = Run::new(grid(">>.<"), 0, Some(Mistake::ShipsStay)).unwrap();
    assert_eq!((run.loop_step(), run.timeline().length()), (Some(1), 5));
    for time in [1.5, 3.0, 4.5, 5.0] {
        assert_eq!(run.seek(time + 40.0), run.seek(time));
    }
}

#[test]
fn a_shrunk_board_still_catches_the_mistake_and_has_no_piece_to_spare() {
    let mut dice = Dice::new(11);
    for _ in 0..300 {
        let grid = dice.any_board(14);
        for &mistake in Mistake::of(grid.game()).iter().filter(|&&mistake| catches(&grid, mistake)) {
            let small = shrink(&grid, mistake).unwrap();
            assert!(catches(&small, mistake) && small.cells().len() <= grid.cells().len());
            for cell in 0..small.cells().len() as u32 {
                let less = small.painted(&[cell], grid.game().empty()).unwrap();
                assert!(less == small || !catches(&less, mistake), "{mistake:?}\n{}", rows(&small));
            }
        }
    }
}

#[test]
fn the_largest_board_shrinks_without_being_solved() {
    assert_eq!(shrink(&shape("inward", 500, 500), Mistake::ShipsStay).unwrap().cells().len(), 2);
    assert_eq!(shrink(&grid("W--"), Mistake::Captures), None);
}

#[test]
fn printed_results_are_understood_as_students_type_them() {
    let board = grid("W-B");
    for (printed, result, is_same) in [
        (" 20\n", "20", true),
        ("Received: 20", "20", true),
        ("20 s", "20", true),
        ("20.0", "20", true),
        ("10,029", "10029", true),
        ("200", "20", false),
        ("-20", "20", false),
        ("\"--bw\"", "--BW", true),
        ("Time limit exceeded", "never ends", true),
        ("RuntimeError", "never ends", false),
        ("20", "never ends", false),
        ("IndexOutOfBoundsException", "off the board", true),
        ("--B", "off the board", true),
        ("-WB", "off the board", false),
    ] {
        assert_eq!(is_same_result(&board, printed, result), is_same, "{printed:?}");
    }
}
