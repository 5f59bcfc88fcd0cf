//! Wrong rules: their results, where they part from the right one, and shrinking.

use crate::oracle;
use crate::support::{Dice, grid, rows, shape};
use serde_json::Value;
use ships_and_marbles::mistakes::Mistake::{self, *};
use ships_and_marbles::mistakes::{self, Finding, Outcome, Rule, Survey, is_same_result, shrink};
use ships_and_marbles::ships::Solution;
use ships_and_marbles::teaching::{Parting, Run};
use ships_and_marbles::{Game, Grid};

const FIRST_EXAMPLE: &str = "vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<";

fn catches(grid: &Grid, mistake: Mistake) -> bool {
    grid.starts().next().is_some() && oracle::result(grid, mistake.id()) != oracle::result(grid, "")
}

fn singles(game: Game) -> Vec<Rule> {
    Mistake::of(game).iter().map(|&mistake| mistake.into()).collect()
}

/// Each single mistake on many boards, and each pair on a tenth of them.
fn for_many_findings(seed: u64, check: impl Fn(&Grid, Finding)) {
    let mut dice = Dice::new(seed);
    for round in 0..1200 {
        let grid = dice.any_board(7);
        let solution = Solution::of(&grid);
        let pairs = if round % 10 == 0 { Rule::pairs(grid.game()) } else { Vec::new() };
        for rule in singles(grid.game()).into_iter().chain(pairs) {
            check(&grid, Finding::of(&grid, &solution, rule));
        }
    }
}

fn wrong_run(grid: &Grid, finding: &Finding) -> Run {
    Run::with_clock(grid.clone(), finding.start, finding.rule, finding.clock).unwrap()
}

fn parting(grid: &Grid, finding: &Finding) -> Option<Parting> {
    Run::new(grid.clone(), finding.right_start, None).unwrap().parting(&wrong_run(grid, finding))
}

/// What a viewer sees once a run is over: the counter, or the row that is drawn.
fn last_seen(grid: &Grid, run: &Run) -> Outcome {
    if run.loop_step().is_some() {
        return Outcome::NeverEnds;
    }
    if grid.game() == Game::Ships {
        let tally = run.tally(run.timeline().length().into());
        return Outcome::Number(tally.split(' ').next().unwrap().replace(',', "").parse().unwrap());
    }
    let kept = |(&symbol, &departure): (&u8, &u32)| if departure == Run::NEVER { symbol } else { b'-' };
    let mut row: Vec<_> = grid.cells().iter().zip(run.departures()).map(kept).collect();
    for leg in run.timeline().steps() {
        row[leg.from.col as usize] = leg.leaves.unwrap_or(b'-');
    }
    let white = run.timeline().steps().last().map_or(0, |leg| leg.to.col as usize);
    let Some(cell) = row.get_mut(white) else { return Outcome::OffTheBoard };
    *cell = b'W';
    Outcome::Row(String::from_utf8(row).unwrap())
}

#[test]
fn every_mistake_gives_its_recorded_results() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/mistakes.json")).unwrap();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let grid = grid(&case["board"].to_string());
        let expected = case["results"].as_object().unwrap();
        assert_eq!(Mistake::of(grid.game()).len(), expected.len());
        for (id, expected) in expected {
            let result = mistakes::result(
                &grid,
                &Solution::of(&grid),
                Some(Mistake::from_id(grid.game(), id).unwrap()),
            );
            assert_eq!(result, expected.to_string().trim_matches('"'), "{id}\n{}", rows(&grid));
        }
    }
}

#[test]
fn single_mistakes_and_pairs_match_the_oracle() {
    for_many_findings(10, |grid, Finding { rule, outcome, .. }| {
        assert_eq!(outcome.to_string(), oracle::result(grid, &rule.id()), "{}\n{}", rule.id(), rows(grid));
        assert_eq!(mistakes::outcome(grid, rule), outcome, "{}\n{}", rule.id(), rows(grid));
    });
}

#[test]
fn a_demonstration_ends_on_the_result_and_parts_from_the_right_game_if_that_is_wrong() {
    for_many_findings(12, |grid, finding| {
        if grid.starts().next().is_none() {
            return;
        }
        let context = format!("{}\n{}", finding.rule.id(), rows(grid));
        let run = wrong_run(grid, &finding);
        assert_eq!(last_seen(grid, &run), finding.outcome, "{context}");
        assert_eq!(
            last_seen(grid, &Run::new(grid.clone(), finding.start, finding.rule).unwrap()),
            finding.outcome
        );
        assert_eq!(run.layers().len(), run.timeline().steps().len());
        let is_right = finding.outcome.to_string() == oracle::result(grid, "");
        assert!(is_right || parting(grid, &finding).is_some(), "{context}");
    });
}

#[test]
fn counting_ships_is_demonstrated_from_the_start_that_launches_most() {
    let grid = grid(".<v.^>\n^...>.\n..><.>\n.>.>.v\n>..<v<");
    let start = mistakes::witness(&grid, &Solution::of(&grid), CountsShips);
    assert_eq!(Run::new(grid, start, CountsShips).unwrap().tally(f64::INFINITY), "5 ships");
}

#[test]
fn runs_part_where_they_first_differ() {
    let mut told = Vec::new();
    for (board, mistake, time, reason) in [
        ("><", ShipsStay, 2, "The ship at (0,0) has left, so the ship from (0,1) should pass that cell."),
        (">><<", HitShipsStay, 3, "It loops every 2 s and never ends."),
        ("><", StartStays, 2, "The ship at (0,0) has left"),
        ("><", HeadingKept, 2, "(0,1) points left, so it should fly left. Here it keeps going right."),
        ("^\n.", UpDownSwapped, 1, "(0,0) points up, so it should fly up. Here it flies down."),
        (">.", AxesSwapped, 1, "Here it flies down."),
        (".<", IndexWraps, 2, "Crossing the left edge should end the game"),
        ("<.", IndexWraps, 1, "Crossing the left edge should end the game"),
        ("...\n..<", FirstLineOutside, 2, "(1,0) is on the board, so the game should go on. Here column 0"),
        (FIRST_EXAMPLE, LastSecondDropped, 21, "lasts 21 s, not 20 s"),
        (FIRST_EXAMPLE, ExtraSecond, 0, "Here it reads 1 before anything has moved."),
        (">.<", LastFlightDropped, 5, "lasts 5 s, not 2 s"),
        (">.<", CountsShips, 2, "from (0,0) lasts 2 s, but it is counted as 1"),
        ("><", CountsCrashes, 3, "from (0,1) lasts 2 s, but it is counted as 0"),
        (FIRST_EXAMPLE, BoardNotRestored, 16, "its best is 16 s, from (0,0). The longest game lasts 21 s"),
        ("<.<..<", BoardNotRestored, 3, "The ship from (0,5) should hit (0,2), but an earlier try"),
        (">.<", ClockNotReset, 0, "still reads 5 from the earlier ones"),
        (FIRST_EXAMPLE, FirstStartOnly, 16, "returns 16 s, the time of the first start, (0,0)"),
        (FIRST_EXAMPLE, LastStartOnly, 17, "returns 17 s, the time of the last start, (4,5)"),
        (">><<", ComparedAsText, 5, "returns 5 s, from (0,0), because as text"),
        ("W--", MovesOnce, 2, "Cell 2 is empty, so white steps onto it. Here it stops after one move."),
        ("W--", WhiteLeftBehind, 1, "Cell 0 should be empty once white has left it."),
        ("W-B-", Captures, 2, "The marble in cell 2 should stay"),
        ("W-BB-", JumpsARun, 2, "two black marbles are ahead. Here it jumps them all."),
        ("W-B-", NeverJumps, 2, "Here it stops at the black marble."),
        ("WBB", LandsOnBlack, 1, "lands on the second"),
        ("WB", JumpsOffTheEnd, 1, "leaves the board"),
        ("W--", StopsOneShort, 2, "Here it stays out of the last cell."),
    ] {
        let grid = grid(board);
        let found = parting(&grid, &Finding::of(&grid, &Solution::of(&grid), mistake.into())).unwrap();
        assert!(found.time == time && found.reason.contains(reason), "{mistake:?}: {found:?}");
        told.push(mistake);
    }
    told.dedup();
    assert_eq!(told.len(), 26);
    let [right, wrong] = [None, Some(Captures)].map(|rule| Run::new(grid("W--"), 0, rule).unwrap());
    assert_eq!(right.parting(&wrong), None);
}

#[test]
fn a_survey_in_slices_finds_the_same() {
    for grid in [shape("inward", 40, 40), shape("facing row", 1, 700), grid("W-B--B---BB-")] {
        let rules = singles(grid.game());
        let mut survey = Survey::new(grid.clone(), rules.clone());
        let slices: Vec<_> = std::iter::from_fn(|| (!survey.is_done()).then(|| survey.advance())).collect();
        assert!(grid.game() == Game::Marbles || slices.len() > 2 * rules.len());
        let solution = Solution::of(&grid);
        assert!(
            slices.into_iter().flatten().eq(rules.iter().map(|&rule| Finding::of(&grid, &solution, rule)))
        );
    }
}

#[test]
fn a_rule_is_read_back_from_its_id() {
    for game in Game::ALL {
        for rule in [vec![Rule::RIGHT], singles(game), Rule::pairs(game)].concat() {
            assert_eq!(Rule::from_id(game, &rule.id()), Ok(rule));
        }
    }
    for id in ["captures", "ships-stay_x", "_", "ships stay"] {
        assert!(Rule::from_id(Game::Ships, id).is_err(), "{id}");
    }
}

#[test]
fn a_game_that_never_ends_goes_round_its_loop() {
    let run = Run::new(grid(">>.<"), 0, Some(ShipsStay)).unwrap();
    assert_eq!((run.loop_step(), run.timeline().length()), (Some(1), 5));
    for time in [1.5, 3.0, 4.5, 5.0] {
        assert_eq!(run.seek(time + 40.0), run.seek(time));
    }
}

#[test]
fn a_shrunk_board_still_catches_the_mistake_and_has_no_piece_to_spare() {
    let mut dice = Dice::new(11);
    for _ in 0..100 {
        let grid = dice.any_board(12);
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
    assert_eq!(shrink(&shape("inward", 500, 500), ShipsStay).unwrap().cells().len(), 2);
    assert_eq!(shrink(&grid("W--"), Captures), None);
}

#[test]
fn any_two_mistakes_have_a_small_board_that_tells_them_apart() {
    for game in Game::ALL {
        let rules = singles(game);
        for (index, &one) in rules.iter().enumerate() {
            for &other in &rules[..index] {
                let grid = mistakes::telling_board(game, &[one, other]).unwrap();
                assert_ne!(
                    oracle::result(&grid, &one.id()),
                    oracle::result(&grid, &other.id()),
                    "{}",
                    rows(&grid)
                );
            }
        }
    }
}

#[test]
fn printed_results_are_understood_as_students_type_them() {
    for (printed, result, is_same) in [
        (" 20\n", "20", true),
        ("Received: 20", "20", true),
        ("20 s", "20", true),
        ("20.0", "20", true),
        ("10,029", "10029", true),
        ("200", "20", false),
        ("-20", "20", false),
        ("\"--BW\"", "--BW", true),
        ("--bw", "--BW", false),
        ("got 20", "20", true),
        ("it changed to 20.", "20", true),
        ("it changed to 20", "never ends", false),
        ("a little too small", "never ends", false),
        ("1 too small", "1", false),
        ("expected:<21> but was:<20>", "20", true),
        ("got 20, expected 21", "20", true),
        ("20 or 21", "21", false),
        ("2,3", "23", false),
        ("20.5", "20", false),
        ("it times out", "never ends", true),
        ("timed out after 2 s", "2", false),
        ("RecursionError: maximum depth", "never ends", true),
        ("java.lang.StackOverflowError", "never ends", true),
        ("crash", "off the board", true),
        ("my offer", "off the board", false),
        ("--BW", "off the board", true),
        ("Time limit exceeded", "never ends", true),
        ("RuntimeError", "never ends", false),
        ("20", "never ends", false),
        ("IndexOutOfBoundsException", "off the board", true),
        ("--B", "off the board", true),
        ("-WB", "off the board", false),
    ] {
        let is_of_marbles = result == "off the board" || result.contains('W');
        let board = grid(if is_of_marbles { "W-B" } else { "><" });
        assert_eq!(is_same_result(&board, printed, result), is_same, "{printed:?}");
    }
}
