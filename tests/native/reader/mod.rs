//! Boards as people paste them.

mod cases;
mod properties;
mod reports;
mod several;
mod stated;
mod writer;

use crate::support::{Dice, grid, rows};
use ships_and_marbles::text::{self, Form};
use ships_and_marbles::{Game, marbles, ships};

const SHIPS: &str = "v.<\n>^.";
const MARBLES: &str = "W-B--";

fn refusal(text: &str) -> String {
    match text::read(text) {
        Ok(reading) => panic!("{text:?} was read as {:?}", rows(&reading.grid)),
        Err(error) => error.to_string(),
    }
}

fn check_forms(board: &str, forms: &[&str]) {
    let read = |form| text::read(form).map(|reading| rows(&reading.grid)).map_err(|error| error.to_string());
    let misread: Vec<_> =
        forms.iter().map(|form| (form, read(form))).filter(|(_, got)| got.as_deref() != Ok(board)).collect();
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn source_code_is_read() {
    check_forms(
        SHIPS,
        &[
            "let board = vec![\"v.<\".to_string(), \">^.\".to_string()];",
            "let board = [String::from(\"v.<\"), String::from(\">^.\")];",
            "let board = [r\"v.<\", r\">^.\"];",
            "assertEquals(7, new EllysGame().getMax(new String[] {\"v.<\", \">^.\"}));",
            "board = [\n  # the top row\n  'v.<',  # it's first\n  # '^^^',\n  '>^.',\n]",
            "{\n\"v.<\", // row 0\n/* \"vvv\", */ \">^.\" // row 1\n}",
            "std::vector<std::string> board\n  = {\"v.<\", \">^.\"};",
            "board = \"\"\"\nv.<\n>^.\n\"\"\"",
            "board = '''v.<\n>^.'''.split()",
            "const board = `\n  v.<\n  >^.\n`;",
            "\"v.<\\n>^.\\n\"",
            "\"v.<\\n\" +\n\">^.\\n\"",
            "['v.<\\n', '>^.\\n']",
            "char[][] b = {{'v', '.', '<'}, {'>', '^', '.'}};",
            "vec![vec!['v', '.', '<'], vec!['>', '^', '.']]",
            "[[\"v.<\", \">^.\"]]",
            "{\"name\": \"case 3\", \"board\": [\"v.\\u003c\", \"\\u003e^.\"], \"answer\": 7}",
            "\"v.<\", \">^.\"",
            "rows=(\"v.<\" \">^.\")",
            "[v.<, >^.]",
            "['v', '.', '<']\n['>', '^', '.']",
            "array([['v', '.', '<'],\n ['>', '^', '.']], dtype='<U1')",
            "[['v' '.' '<']\n ['>' '^' '.']]",
            "new char[][] {new char[] {'v', '.', '<'}, new char[] {'>', '^', '.'}}",
            "[list(r) for r in ['v.<', '>^.']]",
            "Try `{\"v.<\", \">^.\"}` please",
            "Elly's board: {\"v.<\", \">^.\"}\nThe ship '>' goes right, and '<' goes left.",
        ],
    );
    check_forms(
        MARBLES,
        &[
            "(0, \"W-B--\", \"--B-W\")",
            "{0, \"W-B--\", \"--B-W\"}",
            "eq(0, play(\"W-B--\"), \"--B-W\");",
            "play('W-B--')",
            "['W', '-', 'B', '-', '-']",
            "char *row = \"W-B--\";",
            "{\"W-B--\"}",
        ],
    );
}

#[test]
fn judge_input_is_read() {
    check_forms(
        SHIPS,
        &[
            "2\nv.<\n>^.",
            "1\n2 3\nv.<\n>^.",
            "2\n3\nv.<\n>^.",
            "2x3\nv.<\n>^.",
            "Input\n2 3\nv.<\n>^.\nOutput\n7",
        ],
    );
    check_forms(MARBLES, &["5\nW-B--", "1\nW-B--", "Input: W-B--", "board = W-B--"]);
}

#[test]
fn chat_and_markdown_are_read() {
    check_forms(
        SHIPS,
        &[
            "> v.<\n> >^.",
            "- v.<\n- >^.",
            "`v.<`\n`>^.`",
            "why does this fail?\n```\nv.<\n>^.\n```\nthanks!",
            "# Board 2\n\nv.\\<\n\\>^.",
            "Board\n=====\nv.<\n>^.",
            "Board two\n---------\nv.<\n>^.",
            "| v | . | < |\n|---|---|---|\n| > | ^ | . |",
            "|   |   |   |\n|---|---|---|\n| v |   | < |\n| > | ^ |   |",
            "+---+---+---+\n| v | . | < |\n+---+---+---+\n| > | ^ | . |\n+---+---+---+",
            "<pre>v.&#60;<br>&amp;gt;^.</pre>",
            "  012\n0 v.<\n1 >^.",
            "1: v . <\n2: > ^ .",
            "Доска 2\nv.<\n>^.",
            "2027-01-04\nv.<\n>^.",
            "Use '>' and '<' here\nv.<\n>^.",
            "v.<\r>^.\r",
        ],
    );
    check_forms(MARBLES, &["> W-B--", "`W-B--`", "Problem two\nW-B--", "--- Test ---\nW-B--"]);
}

#[test]
fn spreadsheets_are_read() {
    check_forms(
        SHIPS,
        &[
            "\"v\",\".\",\"<\"\r\n\">\",\"^\",\".\"\r\n",
            "\"v\",,\"<\"\n\">\",\"^\",",
            "v,.,<\r\r\n>,^,.\r\r\n",
            "Board,Title,Note\nv,.,<\n>,^,.",
            "sep=;\nv;.;<\n>;^;.",
            "v, ., <\n>, ^, .",
            "v,.,<,\n>,^,.,\n,,,\n",
            "Week 3,,\n,,\nv,.,<\n>,^,.",
            "\t0\t1\t2\n0\tv\t.\t<\n1\t>\t^\t.",
            "\tv.<\n\t>^.",
            "\tCol 1\tCol 2\tCol 3\nRow 1\tv\t\t<\nRow 2\t>\t^\t",
            "2\t3\nv\t\t<\n>\t^\t",
            "1\tv.<\n2\t>^.",
            "v.<,,\n>^.,,\n,,",
            "\"v.<\n>^.\"",
        ],
    );
    check_forms(MARBLES, &["W\t\tB\t\t", "W,-,B,-,-"]);
}

#[test]
fn other_alphabets_are_read() {
    check_forms(
        SHIPS,
        &["▼·◀\n▶▲·", "⬇\u{fe0f}⬜⬅\u{fe0f}\n➡\u{fe0f}⬆\u{fe0f}⬜", "d.l\nru.", "ｖ．＜\n＞＾．"],
    );
    check_forms(MARBLES, &["○−●−−", "Ｗ－Ｂ－－"]);
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let cases = [
        ("Title\nv.<\n>x.", "Row 1, column 1 (line 3) holds “x”"),
        ("xxx\n>^.", "Row 0, column 0 (line 1) holds “x”"),
        ("v.R\n>^.", "holds “R”"),
        ("v.< first row\n>^.", "Row 0"),
        ("v . < first row\n> ^ .", "Row 0"),
        ("v\toops\t<\n>\t^\t.", "Row 0, column 1"),
        ("v.<\n...and so on\n>^.", "line 3"),
        ("v.<\n---", "holds “-”"),
        ("v.<\n000", "holds digits"),
        ("v.\n>^.\n...", "Row 0 (line 1) is 1 cell too short"),
        (">> <<", "a line of its own"),
        (">v/^<", "a line of its own"),
        (">v,^<", "a line of its own"),
        (">v|^<", "a line of its own"),
        (">><<\t10\n><\t3", "table of tests"),
        ("W-B--,--B-W", "table of tests"),
        ("(\"><\", 3, \"v^\", 3)", "breaks off"),
        ("> >><<", "spaced unlike"),
        (" v\n^ ", "may or may not be cells"),
        ("v\n\n^", "Line 2 is blank"),
        ("Week 3,\n,\nv,\n^,<", "may or may not be cells"),
        ("v,,<,\n>,^,.,", "edge is unclear"),
        ("><\n^v\n\n><\n^v", "two boards"),
        ("><\nReturns: 3\nv^", "two boards"),
        ("```\n><\n```\n```\nv^\n```", "two boards"),
        ("Case one\n><\nCase two\nv^", "two boards"),
        ("><\n---------\nv^", "two boards"),
        ("Board 1: ><\nBoard 2: v^", "two boards"),
        ("a = \"><\"; b = \"v^\";", "two boards"),
        ("[[\"><\"], [\"v^\"]]", "two boards"),
        ("{\"><\"}\nW-B-", "two boards"),
        ("{\"><\"}\n\"W-B-\"", "two boards"),
        ("W-B-\nW--B", "two boards"),
        ("W-B-\n--B-", "has no W"),
        ("{\"v.<\", \">^.\",", "unfinished"),
        ("('v.<', '>^.'", "unfinished"),
        ("\"v.<\", \">^.\"}", "incomplete"),
        ("{\"v.<\", >^., \"...\"}", "breaks off"),
        ("{v.<, \">^.\", \"...\"}", "breaks off"),
        ("{\"v.<\", \"xyz\"}", "Row 1, column 0"),
        ("{\"v.<\", \"\", \">^.\"}", "Row 1"),
        ("2 4\nv.<\n>^.", "promises 4 columns, but the board has 3"),
        ("v.\u{fffd}\n>^.", "UTF-8"),
        ("-B-", "has no W"),
        ("W..B.", "holds “.”, but a cell is one of - W B"),
        (">.v\n^,<", "Row 1, column 1 (line 2) holds “,”"),
        (">.\n^,<", "holds “,”"),
        ("Hello world", "no board"),
        ("W–B", "long dash"),
        ("['W', ''', 'B']", "breaks off"),
        (",0,1,2\n\n0,v,,<\n1,>,^,", "Line 2 is blank"),
        ("v,.,<,first row\n>,^,.,second row", "Row 0, column 3"),
        ("v\t\t<\n>\t^\t\n\tLeft\t", "Row 2, column 1 (line 3)"),
        ("[['v', '.'],\n '>', '^']]", "“]” on line 2 has no partner"),
        ("[['v', '.'], None]", "breaks off"),
        ("['v.<',\n >^.']", "line 2 is unfinished"),
        ("[\"v.<\" for _ in range(3)]", "breaks off"),
        ("\"v.<\".repeat(2)", "computes"),
        ("[\"> <\"]", "column 1"),
        ("b[0] = \"><\"; b[1] = \"><\";", "two boards"),
    ];
    let outcome =
        |text| text::read(text).map_or_else(|error| error.to_string(), |reading| rows(&reading.grid));
    let others: Vec<_> = cases
        .iter()
        .map(|&(text, cause)| (text, cause, outcome(text)))
        .filter(|(_, cause, got)| !got.contains(cause))
        .collect();
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn rows_given_one_by_one_are_never_titles() {
    for (given, cause) in [
        (&["Title", "><"][..], "“T”"),
        (&["><", ""], "Row 1"),
        (&["><\nv^"], "line break"),
        (&[], "no board"),
    ] {
        assert!(ships::Board::from_rows(given).unwrap_err().to_string().contains(cause), "{given:?}");
    }
}

#[test]
fn each_game_refuses_the_other_games_board() {
    assert!("WB-".parse::<ships::Board>().unwrap_err().to_string().contains("marble"));
    assert!("><".parse::<marbles::Board>().unwrap_err().to_string().contains("ship"));
}

#[test]
fn the_limits_are_exact() {
    let board = |height, width| vec![">".repeat(width); height].join("\n");
    for (height, width) in [(1, 5000), (5000, 50), (500, 500)] {
        assert_eq!(grid(&board(height, width)).cells().len(), height * width);
    }
    assert!(refusal(&board(1, 5001)).contains("5,000"));
    assert!(refusal(&board(5001, 1)).contains("5,000"));
    assert!(refusal(&board(501, 500)).contains("250,000"));
    assert!(refusal(&" ".repeat(4 * 1024 * 1024 + 1)).contains("4 MB"));
}

/// Quadratic work on any of these would take hours, so finishing is the test of speed.
#[test]
fn four_megabytes_of_one_thing_are_refused() {
    for unit in [
        "\"",
        "'>',",
        "(",
        "\n",
        ">\n",
        "a\n",
        "&",
        "&amp;",
        "returns ",
        "answer: 1 ",
        "/*",
        "{/",
        "1 ",
        "\t",
        "é",
        "x:",
        "```",
        "a b ",
        "got-",
        "[\"x\"]\n",
        "getMax(b) == 1 ",
    ] {
        refusal(&unit.repeat(4_000_000 / unit.len()));
    }
    refusal(&format!("&{}", "amp;".repeat(1_000_000)));
}

#[test]
fn whatever_is_written_is_read_back() {
    let mut dice = Dice::new(40);
    for _ in 0..2000 {
        let board = dice.any_board(7);
        for form in [Form::Rows, Form::TopCoder, Form::Json] {
            assert_eq!(grid(&text::write(&board, form)), board);
        }
    }
}

#[test]
fn a_typo_is_never_read_as_another_board() {
    let mut dice = Dice::new(41);
    for _ in 0..20_000 {
        let board = dice.any_board(7);
        let mut cells: Vec<_> = board.cells().iter().map(|&symbol| symbol as char).collect();
        let at = dice.below(cells.len());
        cells[at] =
            dice.pick(&['x', 'o', '0', '7', '#', '*', '_', '?', 'é', '/', 'A', '!', '~', '+', '=', ':', ')']);
        let lines: Vec<String> = cells.chunks(board.cols()).map(String::from_iter).collect();
        let spaced = |gap: &str| {
            lines
                .iter()
                .map(|line| line.chars().map(String::from).collect::<Vec<_>>().join(gap))
                .collect::<Vec<_>>()
        };
        let text = match dice.below(5) {
            0 => format!("{{\"{}\"}}", lines.join("\", \"")),
            1 => format!("Week three\n\n{}", lines.join("\n")),
            2 => spaced(dice.pick(&[" ", "\t", ","])).join("\n"),
            _ => lines.join("\n"),
        };
        // In a single column, a lone digit may be a correct row count.
        if !(board.cols() == 1 && cells[at].is_ascii_digit()) {
            refusal(&text);
        }
    }
}

#[test]
fn no_text_panics_and_what_is_accepted_is_a_valid_board() {
    let parts = [
        ">",
        "<",
        "^",
        "v",
        ".",
        "W",
        "B",
        "-",
        "R",
        "\"",
        "'",
        "`",
        "```",
        "{",
        "}",
        "[",
        "]",
        "(",
        ")",
        ",",
        ";",
        "|",
        "\t",
        " ",
        "\n",
        "\r",
        "\\",
        "\\n",
        "\\u00",
        "&",
        "&gt;",
        "&#",
        "1",
        "2",
        "0",
        "x",
        ":",
        "=",
        "Returns: ",
        "answer",
        "//",
        "/*",
        "#",
        "é",
        "→",
        "…",
        "—",
        "\u{feff}",
        "😀",
        "title",
        "---",
    ];
    let mut dice = Dice::new(42);
    let mut games = Vec::new();
    for _ in 0..200_000 {
        let text: String = (0..dice.below(14)).map(|_| dice.pick(&parts)).collect();
        if let Ok(reading) = text::read(&text) {
            assert_eq!(grid(&rows(&reading.grid)), reading.grid, "{text:?}");
            games.push(reading.grid.game());
        }
        let _ = text::read_rows(&[&text, &text]);
    }
    assert!(Game::ALL.iter().all(|game| games.contains(game)));
}
