//! Recognising students' source code.

use ships_and_marbles::Game::{self, Marbles, Ships};
use ships_and_marbles::teaching::judge::Language::{self, Cpp, Java, JavaScript, Python};
use ships_and_marbles::teaching::judge::{self, Source};

#[rustfmt::skip]
const PROGRAMS: &[(&str, Language, Game, Option<&str>)] = &[
    ("class EllysGame:\n  def getMax(self, g):\n    x = 1\n    return x", Python, Ships, Some("EllysGame")),
    ("class Ship: pass\n# let this function \n\ndef get_max(g):\n  x = ''.join(g).split()\n  return x", Python, Ships, None),
    ("'''Like def getMax(grid) in EllysGame.'''\ndef play(row):\n  x = row\n  return x", Python, Marbles, None),
    ("def play(r, c):\n  pass\ndef getMax(g):\n  x = play(0, 0)\n  return x", Python, Ships, None),
    ("class P {} /* getMax() { */ public class Main { static String play(String s) throws Exception { s = \"}\"; return s; } }", Java, Marbles, Some("Main")),
    ("public class MojtabaMahdiDooz { int getMax(int a) { return a = 1; } String play(String s) { return s; } }", Java, Marbles, Some("MojtabaMahdiDooz")),
    ("#include <vector>\nint getMax(int a, int b) { return a = 1'000; }\nstruct S { public: int getMax(vector<string> g) const { return 0; } };", Cpp, Ships, Some("S")),
    ("template <class T> T id(T x) { return x; } namespace hw { int Game::getMax(std::vector<std::string>& g) { return x = 0; } }", Cpp, Ships, Some("hw::Game")),
    ("const getMax = (g) => { let x = 1; return x; };", JavaScript, Ships, None),
    ("function solve(s) { s = s.split(''); return s; }\nmodule.exports = { play: solve };", JavaScript, Marbles, None),
    ("class EllysGame:\n  def getMax(self, board):\n    return 0", Python, Ships, Some("EllysGame")),
    ("def play(row):\n  pass", Python, Marbles, None),
    ("public class EllysGame { public int getMax(String[] board) { return 0; } }", Java, Ships, Some("EllysGame")),
    ("int getMax(vector<string> board) { return 0; }", Cpp, Ships, None),
    ("class EllysGame {\n  getMax(board) { return 0; }\n}", JavaScript, Ships, Some("EllysGame")),
];

#[test]
fn the_language_the_game_and_the_class_are_recognised() {
    for &(text, language, game, owner) in PROGRAMS {
        let source = Source::read(text, None, None).expect(text);
        let entry = source.entry.expect(text);
        assert_eq!((source.language, entry.game, entry.owner.as_deref()), (language, game, owner), "{text}");
    }
}

#[test]
fn the_steps_fit_the_source() {
    let steps = |text| {
        let source = Source::read(text, None, None).unwrap();
        judge::steps(source.language, Marbles, Some(&source))
    };
    let java = steps("package hw.one; public class Main { String play(String s) { return s; } }");
    assert_eq!(java.commands, "javac -d . Main.java\njava hw.one.Harness");
    assert!(steps("def play(s):\n  return s\nprint(play(input()))").caution.ends_with("on line 3."));
    assert!(
        steps("function play(s) { return s; }\nplay(fs.readFileSync(0));").caution.ends_with("on line 2.")
    );
    assert_eq!(steps("def play(input):\n  return input # not input()").caution, "");
}

#[test]
fn a_helper_called_play_does_not_make_ships_into_marbles() {
    let text = "def play(g):\n  if g[0] == '^': return 1\ndef solve(g):\n  for x in g: return play(g)";
    assert_eq!(Source::read(text, None, None).unwrap().entry, None);
}

#[test]
fn a_board_in_code_or_in_a_message_is_no_program() {
    let forms: serde_json::Value = serde_json::from_str(include_str!("../cases/forms.json")).unwrap();
    let boards = forms.as_array().unwrap().iter().map(|form| form["text"].as_str().unwrap());
    let others = [
        "assertEquals(21, new EllysGame().getMax(new String[] {\"><\"}));",
        "def test_it():\n    assert play(\"W-B-\") == \"--BW\"",
        "let play = \"W-B-\";",
        "My function hangs for a while if I let it play: W-B-",
    ];
    for text in boards.chain(others) {
        assert_eq!(Source::read(text, None, None), None, "{text}");
    }
}

#[test]
fn code_that_is_cut_anywhere_is_read_without_a_panic() {
    for (text, ..) in PROGRAMS {
        let text = text.replace('x', "é");
        for (cut, _) in text.char_indices() {
            for language in Language::ALL {
                assert!(Source::read(&text[..cut], Some(language), None).is_some());
                assert!(Source::read(&text[cut..], Some(language), None).is_some());
            }
        }
    }
}

#[test]
fn a_harness_is_short_and_is_not_taken_for_its_output() {
    for language in Language::ALL {
        for game in Game::ALL {
            let harness = judge::harness(language, game, None);
            assert!(harness.lines().count() <= 45 && !judge::is_output(&harness), "{harness}");
        }
    }
}
