//! Paths that a student's program printed, beside the right game.

use crate::oracle::{self, Place};
use crate::support::{Dice, grid, rows};
use ships_and_marbles::teaching::{Parting, Run, path};
use ships_and_marbles::{Game, Grid, Position};

fn parting(grid: &Grid, text: &str) -> Option<Parting> {
    let printed = path::read(grid, text).unwrap();
    Run::new(grid.clone(), printed.start, None).unwrap().parting(&Run::of_path(grid.clone(), printed.path))
}

/// The position at each second of a game with these mistakes, from its start to its exit.
fn places(grid: &Grid, start: usize, rule: &[&str]) -> Option<Vec<Place>> {
    let flights = oracle::fly(&mut grid.cells().to_vec(), grid.cols(), start, rule)?;
    let mut places = vec![flights[0].0];
    for (from, to, seconds) in flights {
        let way = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        places.extend((1..=seconds as i32).map(|count| (from.0 + count * way.0, from.1 + count * way.1)));
    }
    Some(places)
}

fn lines(places: &[Place]) -> String {
    places.iter().map(|(row, col)| format!("{row} {col}\n")).collect()
}

#[test]
fn a_path_parts_with_a_sentence_whatever_it_does() {
    for (board, text, time, reason) in [
        (
            ">.<",
            "0 0\n0 1\n0 2\n0 3",
            3,
            "both are at (0,2). The ship there points left, so it should fly to (0,1). Yours goes to (0,3).",
        ),
        (
            ">.<",
            "0 0\n0 1\n0 2\n0 1\n0 0\n0 1\n0 2",
            5,
            "The ship that was there has left, so the flight should go straight on to (0,-1).",
        ),
        (
            ">..\n...",
            "0 0\n0 1\n1 2",
            2,
            "That cell is empty, so the flight should go straight on to (0,2). Yours jumps to (1,2).",
        ),
        (">..", "0 0\n0 0", 1, "Yours stays there for a second."),
        (">..", "0 0\n0 1", 2, "Your path ends there."),
        (
            ">..",
            "0 0\n0 1\n0 2",
            3,
            "ends at (0,2), which is still on the board. The game goes on to (0,3), and lasts 3 s.",
        ),
        ("..<", "0 0\n0 1\n0 2", 0, "begins at (0,0). That cell is empty, so no game starts there."),
        (".>", "0 0\n0 1\n0 2", 0, "begins at (0,0). That cell is empty"),
        (">.", "0 0\n0 1\n0 2\n0 1\n0 2", 0, "begins at (0,1). That cell is empty"),
        (".<", "0 1\n0 0\n0 -1\n0 -2\n0 -3", 3, "the game is over after 2 s. Yours goes to (0,-2)."),
        (">..", "0 0\n99999999999 -99999999999", 1, "Yours jumps to (2147483647,-2147483647)."),
        (">..", "7 7", 0, "Your path begins at (7,7), but this game starts from (0,0)."),
        ("^\n.\n.", "1 0\n2 0\n3 0", 1, "points up, so it should fly to (-1,0). Yours goes to (1,0)."),
        ("W-B-", "0\n1\n2", 2, "so white jumps there. Yours goes from cell 1 to cell 2."),
        ("W-B-", "1", 2, "Yours stops in cell 1."),
        ("W-BB-", "W-BB-\n-WBB-\n--BBW", 2, "two black marbles are ahead. Yours goes from cell 1 to cell 4."),
        ("W--", "0\n-5", 1, "to cell -5."),
    ] {
        let found = parting(&grid(board), text).unwrap();
        assert!(found.time == time && found.reason.contains(reason), "{text:?}: {found:?}");
    }
}

#[test]
fn stray_lines_and_labels_do_no_harm() {
    for (board, text) in [
        (">.", "rows 1, cols 2\r\nr=0 c=0\r\nr=0 c=1\r\nhello\r\nr=0 c=2\r\n2\r\n"),
        (">", "\x1b[33m0\x1b[39m \x1b[33m0\x1b[39m\n0 1"),
        (">.", "t=0 r=0 c=0\nt=1 r=0 c=1\nt=2 r=0 c=2"),
        (">", "Col: 0, Row: 0, best 7\nCol: 1, Row: 0, best 7"),
        (">", "time 0: (0, 0)\ntime 1: (0, 1)"),
        (">", "step 0 0\nstep 0 1"),
        ("W-B-", "move 1: cell 1\nmove 2: cell 3"),
        (">.", "(0, 0)\n(0, 1)\n(0, 2)"),
        ("W-B-", "white 0\nwhite 1\nwhite 3\nwhite 3\n--BW"),
        ("W-B-", "['-', 'W', 'B', '-']\n['-', '-', 'B', 'W']"),
    ] {
        assert_eq!(parting(&grid(board), text), None, "{text:?}");
    }
    assert_eq!(path::read(&grid(">."), "21\nno path here"), None);
    assert_eq!(path::read(&grid(">."), "0 0 0\n1 0 1"), None);
    assert_eq!(path::read(&grid(".."), "0 0"), None);
}

#[test]
fn a_right_program_is_right_wherever_its_print_stands() {
    let mut dice = Dice::new(30);
    for _ in 0..1500 {
        let grid = dice.board(Game::Ships, 5);
        let (skipped, dropped, only) = (dice.below(2), dice.below(2), dice.below(2 * grid.cells().len()));
        let starts = grid.starts().filter(|&start| start == only || !grid.is_start(only));
        let games = starts.map(|start| places(&grid, start, &[]).unwrap());
        let text: String = games.map(|places| lines(&places[skipped..places.len() - dropped])).collect();
        let printed = path::read(&grid, &text);
        assert!(text.is_empty() || printed.as_ref().unwrap().is_right, "{}\n{text}{printed:?}", rows(&grid));
    }
}

#[test]
fn the_first_wrong_game_of_all_starts_is_found_at_its_first_wrong_second() {
    let mut dice = Dice::new(31);
    let mut compared = 0;
    for _ in 0..3000 {
        let grid = dice.board(Game::Ships, 5);
        let mistake =
            dice.pick(&["start-stays", "heading-kept", "up-down-swapped", "axes-swapped", "index-wraps"]);
        let games = |rule: &[&str]| {
            grid.starts().map(|start| places(&grid, start, rule).unwrap()).collect::<Vec<_>>()
        };
        let (ours, theirs) = (games(&[]), games(&[mistake]));
        let Some(game) = (0..ours.len()).find(|&game| ours[game] != theirs[game]) else { continue };
        let second = ours[game].iter().zip(&theirs[game]).take_while(|(ours, theirs)| ours == theirs).count();
        let text = lines(&theirs.concat());
        let printed = path::read(&grid, &text).unwrap();
        let time = parting(&grid, &text).map(|parting| parting.time as usize);
        assert_eq!(
            (Some(printed.start), time),
            (grid.starts().nth(game), Some(second)),
            "{}\n{text}",
            rows(&grid)
        );
        compared += 1;
    }
    assert!(compared > 1000);
}

#[test]
fn any_path_at_all_can_be_drawn_and_told() {
    let mut dice = Dice::new(32);
    for _ in 0..3000 {
        let grid = dice.any_board(5);
        let Some(start) = grid.starts().next() else { continue };
        let mut path = vec![grid.position(start); dice.below(2)];
        for _ in 0..dice.below(12) {
            let last = path.last().copied().unwrap_or(Position { row: 0, col: 0 });
            let mut change = || dice.pick(&[0, 0, 0, 0, 1, 1, -1, -1, 3, i32::MAX, i32::MIN]);
            let row = if grid.game().is_one_row() { 0 } else { last.row.saturating_add(change()) };
            path.push(Position { row, col: last.col.saturating_add(change()) });
        }
        let text = lines(&path.iter().map(|point| (point.row, point.col)).collect::<Vec<_>>());
        assert!(path::read(&grid, &text).is_none_or(|printed| grid.is_start(printed.start)));

        let (right, run) = (Run::new(grid.clone(), start, None).unwrap(), Run::of_path(grid, path.clone()));
        assert_eq!(run.layers().len(), run.timeline().steps().len());
        for (step, leg) in run.timeline().steps().iter().enumerate() {
            let end = run.timeline().ends()[step];
            assert_eq!(leg.after(leg.ticks), path[end as usize]);
            assert!(run.sentence(step).ends_with('.') && !run.tally(end.into()).is_empty());
        }
        assert!(run.sentence(usize::MAX).ends_with('.'));
        match right.parting(&run) {
            Some(parting) => assert!(parting.reason.ends_with('.') && parting.time as usize <= path.len()),
            None => assert_eq!(right.timeline().steps(), run.timeline().steps()),
        }
    }
}
