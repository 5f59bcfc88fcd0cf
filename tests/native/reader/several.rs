//! Texts with several boards, and the account of what was taken and left.

use crate::support::rows;
use ships_and_marbles::{ErrorKind, text};

/// Each board with its stated answer, as in `v/^ 3`.
fn listed(text: &str) -> Vec<String> {
    let entries = text::read_all(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let line = |text::Reading { grid, claim, .. }| {
        format!("{} {}", rows(&grid).replace('\n', "/"), claim.unwrap_or("?".into()))
    };
    entries.into_iter().map(|entry| line(entry.reading)).collect()
}

#[test]
fn a_file_of_tests_gives_each_board_its_own_answer() {
    for text in [
        "2\n1 3\n>.<\n5\n2 1\nv\n^\n3",
        "-- Example 0\n1\n>.<\n\n5\n-- Example 1\n2\nv\n^\n\n3",
        "Input: >.<\nOutput: 5\n\nInput:\nv\n^\nOutput: 3",
        r#"[{"board": [">.<"], "answer": 5}, {"board": ["v", "^"], "answer": 3}]"#,
        r#"[{"answer": 5, "board": [">.<"]}, {"answer": 3, "board": ["v", "^"]}]"#,
        "assertEquals(5, getMax(List.of(\">.<\")));\nassertEquals(3, getMax(List.of(\"v\", \"^\")));",
        "class T {\n void a() {\n  assertEquals(5, getMax(new String[] {\">.<\"}));\n }\n\
          void b() {\n  assertTrue(getMax(List.of(\"v\", \"^\")) == 3);\n }\n}",
        "{\">.<\"}\n{\"v\", \"^\"} Returns: 3\nOnce more:\n{\">.<\"} Returns: 5",
    ] {
        assert_eq!(listed(text), [">.< 5", "v/^ 3"], "{text}");
    }
    assert_eq!(listed("a = ['>.<']\nb = ['v', '^']\nassert getMax(a) == 5"), [">.< ?", "v/^ ?"]);
}

#[test]
fn a_table_of_tests_gives_its_boards() {
    assert_eq!(listed("board,expected\n\">v\n^<\",5\n><,3"), [">v/^< 5", ">< 3"]);
    assert_eq!(
        listed("| # | board | answer |\n|---|---|---|\n| 1 | >. | 2 |\n| 2 | >< | 3 |"),
        [">. 2", ">< 3"]
    );
    assert_eq!(listed("board\texpected\n>><<\t10\n><\t3\n>..\t3\n"), [">><< 10", ">< 3", ">.. 3"]);
    assert_eq!(listed("input,expected\nW-B--,--B-W\nWBB-,WBB-\n"), ["W-B-- --B-W", "WBB- WBB-"]);
}

#[test]
fn a_statement_gives_its_examples_and_not_its_alphabet() {
    let ships = "Ships point up ('^'), down ('v'), left or right. Or so: '<' (left). Elly's goal (see below) is a long game.\n\
        Returns:\tint\nMethod signature:\tint getMax(String[] board)\nTime limit (s):\t2.000\n\
        -\tEach character will be from the set {'.', '<', '>', '^', 'v'}.\n\
        0)\t\n    \t\n{\">.<\"}\nReturns: 5\nClick (0, 0).\n1)\t\n    \t\n{\"v\",\n \"^\"}\nReturns: 3";
    assert_eq!(listed(ships), [">.< 5", "v/^ 3"]);
    let marbles = "One marble is white (denoted 'W').\n-\tThe rest will be '-' or 'B'.\n\
        0)\n\"W--\"\nReturns: \"--W\"\nIt passes through \"-W-\".\n1)\n\"W\"\nReturns: \"W\"";
    assert_eq!(listed(marbles), ["W-- --W", "W W"]);
}

#[test]
fn where_one_board_is_needed_the_refusal_counts_them() {
    let error = text::read("{\"><\"}\n{\"v^\"}\nW-B").unwrap_err();
    assert_eq!((error.kind(), error.place().line), (ErrorKind::SeveralBoards, Some(2)));
    assert!(error.to_string().contains("3 boards"));
}

#[test]
fn a_slip_in_one_board_refuses_the_text() {
    assert_eq!(text::read_all("{\"><\"}\n{\"v^\", \"x<\"}").unwrap_err().place().line, Some(2));
}

#[test]
fn the_account_names_what_was_taken_and_left() {
    for (text, account) in [
        ("><", "1×2 from line 1"),
        ("Week 3\nv.<\n>^.\n...", "3×3 from lines 2 to 4; skipped line 1"),
        ("Why?\n```\n1 2\n><\n```\nReturns: 3\nThank you", "1×2 from line 4; skipped lines 1 and 7"),
        ("One\nand two\n\nb = ['>',\n '<']\nThe end", "2×1 from lines 4 to 5; skipped lines 1, 2 and 6"),
        ("One\nand two\nand three\n><", "1×2 from line 4; skipped lines 1 to 3"),
        (
            &format!("><{}", "\n\nA note".repeat(12)),
            "1×2 from line 1; skipped lines 3, 5, 7, 9, 11, 13, 15, 17 and later ones",
        ),
    ] {
        assert_eq!(text::read_all(text).unwrap()[0].account(), account);
    }
}
