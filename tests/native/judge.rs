//! The judge, with the oracle's wrong rules and other bugs standing in for students' programs.

use crate::oracle;
use crate::support::{Dice, grid, rows};
use ships_and_marbles::mistakes::{Mistake, Rule};
use ships_and_marbles::teaching::judge::{self, Examination, Language, Reply, Report, Verdict};
use ships_and_marbles::{ErrorKind, Game, Grid, link};

type Program<'a> = &'a mut dyn FnMut(&Grid) -> Reply;

fn following(rule: &str, grid: &Grid) -> Reply {
    match oracle::result(grid, rule) {
        result if result == "never ends" => Reply::Timeout("no answer".into()),
        result if result == "off the board" => Reply::Crash("IndexError".into()),
        result => Reply::Value(result),
    }
}

fn answer(grid: &Grid) -> i64 {
    oracle::result(grid, "").parse().unwrap()
}

fn examine(game: Game, program: Program) -> Report {
    let mut examination = Examination::new(game);
    loop {
        let questions = examination.questions();
        if questions.is_empty() {
            return examination.report();
        }
        questions.iter().all(|question| examination.record(program(&question.grid)));
    }
}

/// What a harness prints, up to the first hang.
fn output(game: Game, program: Program) -> String {
    let harness = judge::harness(Language::Python, game, None);
    let tag = harness.split('"').nth(1).unwrap();
    let mut text = format!("[{tag} start]\n");
    for (number, grid) in (1..).zip(judge::suite(game)) {
        text += &match program(&grid) {
            Reply::Value(value) => format!("[{tag} {number} = {value}]\n"),
            Reply::Crash(error) => format!("[{tag} {number} ! {error}]\n"),
            _ => break,
        };
    }
    text
}

/// The command's report and the page's.
fn both_reports(game: Game, program: Program) -> [Report; 2] {
    [examine(game, program), judge::judge_output(&output(game, program)).unwrap()]
}

fn right_output() -> String {
    output(Game::Ships, &mut |grid| following("", grid))
}

#[test]
fn the_suites_hold_the_examples_and_reach_the_statements_limits() {
    let examples: serde_json::Value = serde_json::from_str(include_str!("../cases/examples.json")).unwrap();
    for game in Game::ALL {
        let suite = judge::suite(game);
        for example in examples[game.name()].as_array().unwrap() {
            assert!(suite.contains(&grid(&example["board"].to_string())), "{example}");
        }
        assert!(suite.iter().all(|grid| grid.starts().count() > 0 && grid.rows().max(grid.cols()) <= 50));
        let largest = suite.last().unwrap();
        assert_eq!((largest.rows(), largest.cols()), (if game == Game::Ships { 50 } else { 1 }, 50));
    }
    assert!(judge::suite(Game::Ships).iter().filter(|grid| answer(grid) > 255).count() > 1);
}

#[test]
fn a_right_program_is_right() {
    for game in Game::ALL {
        for report in both_reports(game, &mut |grid| following("", grid)) {
            assert_eq!((report.verdict, report.failure), (Verdict::Right, None));
        }
    }
}

#[test]
fn the_suite_tells_all_single_mistakes_apart() {
    for game in Game::ALL {
        for &mistake in Mistake::of(game) {
            for report in both_reports(game, &mut |grid| following(mistake.id(), grid)) {
                assert_eq!(report.causes, [mistake]);
                let failure = report.failure.unwrap();
                assert_eq!(failure.expected, oracle::result(&failure.grid, ""));
                assert_ne!(failure.expected, oracle::result(&failure.grid, mistake.id()));
                assert!(failure.grid.cells().len() <= 10, "{mistake:?} on {}", rows(&failure.grid));

                let fragment = failure.fragment();
                let link = link::unpack(&fragment).unwrap();
                assert_eq!(link.grid, failure.grid);
                assert!(link.view.starts_with(&format!("tool=mistakes&mistake={}&printed=", mistake.id())));
            }
        }
    }
}

/// Some pairs play exactly as a single mistake does, or as the right rule.
#[test]
fn a_pair_is_given_only_its_own_mistakes_or_a_rule_that_plays_alike() {
    let mut dice = Dice::new(11);
    for game in Game::ALL {
        let boards: Vec<_> =
            (0..150).map(|_| dice.board(game, 9)).filter(|grid| grid.starts().count() > 0).collect();
        for pair in Rule::pairs(game) {
            let [command, page] = both_reports(game, &mut |grid| following(&pair.id(), grid));
            let plays_alike = |report: &Report| {
                let named: Vec<_> = report.causes.iter().map(|mistake| mistake.id()).collect();
                boards
                    .iter()
                    .all(|grid| oracle::result(grid, &named.join("_")) == oracle::result(grid, &pair.id()))
            };
            let is_part = |report: &Report| report.causes.iter().all(|&mistake| pair.has(mistake));
            let is_ambiguous = command.failure.as_ref().is_some_and(|failure| failure.mistake.is_empty());
            assert!(
                plays_alike(&command) || (is_ambiguous && is_part(&command)),
                "{}: {command:?}",
                pair.id()
            );
            assert!(plays_alike(&page) || is_part(&page), "{}: {page:?}", pair.id());
        }
    }
}

#[test]
fn a_mistake_is_not_named_if_one_result_does_not_fit_it() {
    let mut dice = Dice::new(12);
    for game in Game::ALL {
        let suite = judge::suite(game);
        for mistake in Mistake::of(game) {
            // The earlier boards are asked even of a program that hangs.
            let odd = &suite[dice.below(30)];
            let program = &mut |grid: &Grid| {
                if grid == odd { Reply::Value("7777".into()) } else { following(mistake.id(), grid) }
            };
            for report in both_reports(game, program) {
                assert_eq!(report.causes, [], "{mistake:?}");
                assert_eq!(report.failure.unwrap().mistake, "none");
            }
        }
    }
}

#[test]
fn a_bug_on_no_list_gets_what_its_failures_share() {
    type Bug = fn(&Grid) -> String;
    let exits_at_top: Bug = |grid| {
        let is_one = grid.starts().any(|start| oracle::flights(grid, start).last().unwrap().1.0 < 0);
        (answer(grid) + i64::from(is_one)).to_string()
    };
    let bugs: [(Game, Bug, &str); 8] = [
        (Game::Ships, exits_at_top, "over the top edge"),
        (
            Game::Ships,
            |grid| (answer(grid) + i64::from(grid.rows() != grid.cols())).to_string(),
            "not square",
        ),
        (Game::Ships, |grid| (answer(grid) - i64::from(grid.rows() == 1)).to_string(), "1 too small"),
        (Game::Ships, |grid| (answer(grid) as u8).to_string(), "overflowed a byte"),
        (Game::Ships, |grid| answer(grid).min(1000).to_string(), "where the answer is 10"),
        (Game::Ships, |_| "None".into(), "returns nothing"),
        (Game::Marbles, |grid| oracle::result(grid, "").replace('W', "w"), "a lower-case w"),
        (Game::Marbles, |grid| oracle::result(grid, "").trim_end_matches('B').into(), "shorter than the row"),
    ];
    for (game, bug, shared) in bugs {
        let reports = both_reports(game, &mut |grid| Reply::Value(bug(grid)));
        assert!(reports.iter().all(|report| report.verdict == Verdict::Wrong && report.causes.is_empty()));
        assert!(reports[0].notes.concat().contains(shared), "{:?}", reports[0].notes);
    }
}

#[test]
fn a_failure_on_a_large_board_is_shrunk() {
    let mut program =
        |grid: &Grid| if grid.cols() > 40 { Reply::Crash("IndexError".into()) } else { following("", grid) };
    let report = examine(Game::Ships, &mut program);
    let small = report.failure.unwrap().grid;
    assert_eq!((small.rows(), small.cols(), small.starts().count()), (1, 41, 1));
    assert!(report.notes.concat().contains("41 columns or more"));
}

#[test]
fn only_a_crash_that_endless_recursion_gives_stands_for_a_loop() {
    for (error, causes) in [("RecursionError: too deep", &[Mistake::ShipsStay][..]), ("KeyError: '.'", &[])] {
        let mut program = |grid: &Grid| match following("ships-stay", grid) {
            Reply::Timeout(_) => Reply::Crash(error.into()),
            value => value,
        };
        for report in both_reports(Game::Ships, &mut program) {
            assert_eq!((report.verdict, &report.causes[..]), (Verdict::Crashes, causes));
        }
    }
}

#[test]
fn a_hang_is_no_jump_off_the_end() {
    let mut program = |grid: &Grid| match following("jumps-off-the-end", grid) {
        Reply::Crash(_) => Reply::Timeout("no answer".into()),
        value => value,
    };
    assert!(both_reports(Game::Marbles, &mut program).iter().all(|report| report.causes.is_empty()));
}

#[test]
fn a_program_that_always_hangs_is_asked_only_a_few_times() {
    let mut asked = 0;
    let report = examine(Game::Ships, &mut |_| {
        asked += 1;
        Reply::Timeout("no answer".into())
    });
    assert_eq!((report.verdict, asked), (Verdict::TooSlow, 6));
}

#[test]
fn what_is_kept_between_calls_is_noticed() {
    let mut best = 0;
    let text = output(Game::Ships, &mut |grid| {
        best = answer(grid).max(best);
        Reply::Value(best.to_string())
    });
    assert!(judge::judge_output(&text).unwrap().notes.concat().contains("not reset between calls"));
}

#[test]
fn whatever_stands_around_the_output_does_no_harm() {
    let text = right_output();
    let stopped = output(Game::Ships, &mut |grid| following("ships-stay", grid));
    for noisy in [
        text.replace("[s", "debug [1, 2] 7 = 8 [ships-x [s").replace('\n', "\r\n[[0, 1]]\r\n"),
        text.replace('\n', " script.js:12:5\n12:00:01 > "),
        text.replace('\n', " "),
        text.replace("]\n", ".0]\n").replace("start.0", "start"),
        text.split_once('\n').unwrap().1.into(),
        format!(
            "{}$ python3 a.py\n{stopped}^C\n$ python3 a.py\n{text}$",
            judge::harness(Language::Python, Game::Ships, None)
        ),
        output(Game::Marbles, &mut |grid| following("captures", grid)) + &text,
    ] {
        assert_eq!(judge::judge_output(&noisy).unwrap().verdict, Verdict::Right, "{noisy}");
    }
    assert_eq!(judge::judge_output(&(text + &stopped)).unwrap().verdict, Verdict::Stops);
}

#[test]
fn output_that_is_cut_anywhere_is_never_right_and_never_misread() {
    let text = right_output();
    let suite = judge::suite(Game::Ships);
    for end in (text.find('\n').unwrap()..text.len() - 1).step_by(7) {
        let report = judge::judge_output(&text[..end]).unwrap();
        assert_eq!(report.verdict, Verdict::Stops);
        assert_eq!(report.failure.unwrap().grid, suite[text[..end].matches(']').count() - 1]);
    }
}

#[test]
fn output_with_a_gap_or_from_another_version_is_refused() {
    let text = right_output();
    let kind = |text: &str| judge::judge_output(text).unwrap_err().kind();
    assert_eq!(kind(&text.replace(" 12 = ", " ")), ErrorKind::MissingOutput);
    assert_eq!(kind(&text[200..]), ErrorKind::MissingOutput);
    assert_eq!(kind(&text.replace("ships-", "ships-1")), ErrorKind::OtherHarness);
    assert_eq!(kind("21"), ErrorKind::NoOutput);
}
