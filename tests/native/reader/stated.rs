//! The answers and results that a text states.

use crate::support::rows;
use ships_and_marbles::text;

#[test]
fn a_stated_answer_is_kept_apart() {
    for (text, claim) in [
        ("{\"><\"}Returns: 3", Some("3")),
        ("><\nreturns 3", Some("3")),
        ("><\nReceived: 2\nExpected:\n3", Some("3")),
        ("><\nexpected:<3> but was:<2>", Some("3")),
        ("><\nYour output: 2", None),
        ("1\n><\n\n3", Some("3")),
        ("><", None),
        ("><\nOutput\n3", Some("3")),
        ("Output 2\n><", None),
        ("><\nexpected 3 but got 2", Some("3")),
        ("assertEquals(3, getMax(new String[] {\"><\"}));", Some("3")),
        ("assert get_max(['><']) == 3", Some("3")),
        ("\"WB-\"\nReturns: \"-BW\"", Some("-BW")),
        ("assertEquals(\"-BW\", play(\"WB-\"));", Some("-BW")),
        ("-- Example 0\nWB-\n\n-BW", Some("-BW")),
        ("{\"board\": \"WB-\", \"answer\": \"-BW\"}", Some("-BW")),
    ] {
        let reading = text::read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(reading.claim.as_deref(), claim, "{text:?}");
        assert!(["><", "WB-"].contains(&&*rows(&reading.grid)), "{text:?}");
    }
}

#[test]
fn a_value_that_is_unclear_not_whole_or_rivalled_gives_no_verdict() {
    for note in [
        "Returns: 3.5",
        "Returns: 1 275",
        "Returns: 1,27",
        "Returns: 3 * 4",
        "Returns: \"W--\"",
        "Expected: 3 or 4",
        "Expected: 3\nReturns: 4",
        "I expected 2 ships to fly",
        "The wrong one returns 5",
        "answer = 0",
        "assertEquals(5, board.length)",
        "E  assert 20 == 21",
        "assert getMax(board) + 1 == 4",
        "assert getMax(board[:1]) == 4",
        "assertNotEquals(5, getMax(board));",
        "print(getMax(board), 5)",
    ] {
        let reading = text::read(&format!("board = ['><']\n{note}")).unwrap();
        assert_eq!((reading.claim, reading.printed), (None, None), "{note}");
    }
}

#[test]
fn what_a_program_gave_is_kept_as_written() {
    let traceback =
        "Traceback (most recent call last):\n    c = b[r][c]\n        ~~~~^^^\nIndexError: out of range";
    for (note, claim, printed) in [
        ("Expected: 3\nReceived: 2", Some("3"), "2"),
        ("Output: 2\nExpected: 3", Some("3"), "2"),
        ("AssertionError: expected:<3> but was:<2>", Some("3"), "2"),
        ("Expected: 3\nTime limit exceeded", Some("3"), "Time limit exceeded"),
        ("Received: -1", None, "-1"),
        (
            "java.lang.NullPointerException\n\tat Game.getMax(Game.java:12)",
            None,
            "java.lang.NullPointerException",
        ),
        (traceback, None, "IndexError: out of range"),
    ] {
        let reading = text::read(&format!("><\n{note}")).unwrap();
        assert_eq!((reading.claim.as_deref(), reading.printed.as_deref()), (claim, Some(printed)), "{note}");
    }
}
