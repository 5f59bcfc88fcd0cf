//! What judges, compilers, interpreters and test runners print.

use crate::support::rows;
use ships_and_marbles::{ErrorKind, text};

/// Checks the board, the stated answer and the program's result of each text, written as `v/^ 3 ?`.
fn check(cases: &[(&str, &str)]) {
    let outcome = |text| match text::read(text) {
        Ok(text::Reading { grid, claim, printed }) => {
            let [claim, printed] = [claim, printed].map(|value| value.unwrap_or("?".into()));
            format!("{} {claim} {printed}", rows(&grid).replace('\n', "/"))
        }
        Err(error) => error.to_string(),
    };
    let all = cases.iter().map(|&(text, wanted)| (text, wanted, outcome(text)));
    let others: Vec<_> = all.filter(|(_, wanted, got)| got != wanted).collect();
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn the_expected_value_is_never_the_programs_result() {
    check(&[
        (">v\n^<\nwrong answer expected 5, found 4", ">v/^< ? 4"),
        (">v\n^<\nWrong answer: expected 5, found 4", ">v/^< 5 4"),
        (">v\n^<\nWrong answer: 5 expected", ">v/^< ? ?"),
        (">v\n^<\ngot 4 but expected 5", ">v/^< 5 4"),
        (">v\n^<\nMy expected output: 5", ">v/^< 5 ?"),
        (">v\n^<\nwrong answer 1st numbers differ - expected: '5', found: '4'", ">v/^< 5 4"),
        (
            "Input\n2 2\n>v\n^<\nOutput\n4\nAnswer\n5\nChecker Log\nwrong answer expected 5, found 4",
            ">v/^< 5 4",
        ),
    ]);
}

#[test]
fn a_failed_test_never_looks_like_a_pass() {
    let pytest = "    def test_a():\n>       assert getMax([\">><<\"]) == 10\nE       assert 9 == 10\n";
    let jest = "  ● facing\n\n    expect(received).toBe(expected) // Object.is equality\n\n    Expected: 10\n    Received: 9\n\n";
    let marked = "    > 4 |   expect(getMax(['>><<'])).toBe(10);\n        |                            ^\n      5 | });\n";
    check(&[
        (pytest, ">><< ? ?"),
        (
            ">   assert play('W-B') == '-WB'\nE   AssertionError: assert '--W' == '-WB'\nE     - -WB\nE     + --W",
            "W-B ? ?",
        ),
        (
            "Received: 9\n  3 | const board = ['>><<'];\n> 4 | expect(getMax(board)).toBe(10);\n    |   ^",
            ">><< ? 9",
        ),
        (
            &format!("{pytest}E        +  where 9 = getMax(['>><<'])\n\ntest_sol.py:4: AssertionError"),
            ">><< 10 9",
        ),
        ("    self.assertEqual(getMax([\">><<\"]), 10)\nAssertionError: 9 != 10", ">><< ? ?"),
        (&format!("{jest}      3 | test('facing', () => {{\n{marked}"), ">><< 10 9"),
        (
            &format!(
                "{jest}      3 |   expect(getMax(['v'])).toBe(1);\n{marked}      6 | test('b', () => {{"
            ),
            ">><< 10 9",
        ),
    ]);
}

#[test]
fn marks_under_code_are_no_board() {
    for report in [
        "Game.java:5: error: ';' expected\n        int best = 0\n                    ^\n1 error",
        "  File \"s.py\", line 8\n    if board[i][j] == '.'\n                         ^\nSyntaxError: expected ':'",
        "s.cpp:18:16: error: ‘bset’ was not declared\n   18 |   return bset;\n      |          ^~~~\n      |          best",
        "    if g[r][c] != '.':\n       ~~~~^^^\nIndexError: list index out of range",
        "G.java:5: error: bad\n    int d = \"><^v\".indexOf(cell)\n                               ^",
        "G.java:5: error: bad\n    r++\n       ^",
        "s.js:3\nfoo(bar);\n^\n\nReferenceError: foo is not defined",
    ] {
        assert_eq!(text::read(report).map_err(|error| error.kind()), Err(ErrorKind::NoBoard), "{report}");
        let reading = text::read(&format!(">v\n^<\n\n{report}")).unwrap();
        assert_eq!(rows(&reading.grid), ">v\n^<");
        assert!(reading.printed.unwrap().contains("rror"), "{report}");
    }
}

#[test]
fn a_traceback_gives_the_board_of_its_call() {
    let call = "    print(getMax(['>v', '^<']))\n          ^^^^^^^^^^^^^^^^^^^^\n";
    let rest = "    if g[r][c] != '.':\nIndexError: out of range";
    check(&[(&format!("{call}{rest}"), ">v/^< ? IndexError: out of range")]);
}

#[test]
fn ships_that_look_like_marks_or_prompts_stay() {
    check(&[
        ("An error (again)\n^^\nv.", "^^/v. ? ?"),
        ("My error is on\n  ^^", "^^ ? ?"),
        ("Example (one)\n  ^", "^ ? ?"),
        ("error_board = \"\"\"\n    ^^^\n\"\"\"", "^^^ ? ?"),
        ("v..\n>>> ", "v../>>> ? ?"),
        (">>> getMax([\">><<\"])\n9\n>>> ", ">><< ? ?"),
        (">>> getMax([\">><<\"])\n9\n>>>", ">><< ? ?"),
    ]);
}
