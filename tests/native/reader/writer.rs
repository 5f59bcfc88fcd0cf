//! Writes a board in a random form, and marks the places where a slip can be made.

use crate::support::Dice;
use ships_and_marbles::Grid;

/// A text with a mark before every cell, and before every bracket, quote and separator.
pub struct Marked(pub String);
pub const CELL: char = '\u{1}';
pub const SYNTAX: char = '\u{2}';

impl Marked {
    pub fn text(&self) -> String {
        self.0.replace([CELL, SYNTAX], "")
    }
}

/// Marks the brackets, quotes and separators in `text`.
fn syntax(text: &str) -> String {
    let mark =
        |part: char| if "()[]{}\"',;|\t".contains(part) { format!("{SYNTAX}{part}") } else { part.into() };
    text.chars().map(mark).collect()
}

fn cells(grid: &Grid, dice: &mut Dice) -> Vec<Vec<String>> {
    let spellings = dice.pick(&["><^vWB", "><^vWB", "><^vWB", "><^Vwb", "→←↑↓○●", "RLUDWB"]);
    let spell = |&symbol: &u8| {
        "><^vWB".find(symbol as char).map_or(symbol as char, |at| spellings.chars().nth(at).unwrap())
    };
    let row = |row: &[u8]| row.iter().map(|symbol| format!("{CELL}{}", spell(symbol))).collect();
    grid.cells().chunks(grid.cols()).map(row).collect()
}

pub fn write(grid: &Grid, dice: &mut Dice) -> Marked {
    let form = dice.pick(&[bare, range, range, literal, literal]);
    let mut text = form(grid, cells(grid, dice), dice);
    if dice.below(4) == 0 {
        let title =
            dice.pick(&["Week 3, board two\n\n", "Here is my board:\n\n", "Why's this wrong?\n```\n"]);
        let note = dice.pick(&["", "\n\nThanks, all of you!"]);
        text = format!("{title}{text}{}{note}", if title.contains('`') { "\n```" } else { "" });
    }
    Marked((text + dice.pick(&["", "\n"])).replace('\n', dice.pick(&["\n", "\r\n"])))
}

fn bare(grid: &Grid, cells: Vec<Vec<String>>, dice: &mut Dice) -> String {
    let (rows, cols, gap) = (grid.rows(), grid.cols(), dice.pick(&["", "", " "]));
    let margin = dice.pick(&["", "", "  ", "#: "]);
    let line = |(index, row): (usize, &Vec<String>)| margin.replace('#', &index.to_string()) + &row.join(gap);
    let size = [String::new(), String::new(), format!("{rows}\n"), format!("{rows} {cols}\n")];
    size[dice.below(4)].clone() + &cells.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn range(grid: &Grid, mut table: Vec<Vec<String>>, dice: &mut Dice) -> String {
    let delimiter = dice.pick(&["\t", "\t", ",", ";", " | "]);
    let (has_header, first) = (dice.below(2) == 0, dice.below(2));
    let has_labels = dice.below(2) == 0 && (has_header || grid.rows() > 1);
    // A single column of blanks would be blank lines.
    if dice.below(2) == 0 && (grid.cols() > 1 || has_labels) && grid.starts().next().is_some() {
        table
            .iter_mut()
            .flatten()
            .filter(|cell| cell.ends_with(['.', '-']))
            .for_each(|cell| *cell = CELL.into());
    }
    let has_header = has_header && (has_labels || grid.cols() > 1);
    if has_labels {
        table.iter_mut().enumerate().for_each(|(index, row)| row.insert(0, (first + index).to_string()));
    }
    if has_header {
        let in_letters = dice.below(2) == 0;
        let label = |col: usize| {
            if in_letters { char::from(b'A' + col as u8).into() } else { (first + col).to_string() }
        };
        let corner = has_labels.then(|| dice.pick(&["", "", "row"]).to_owned());
        table.insert(0, corner.into_iter().chain((0..grid.cols()).map(label)).collect());
    }
    let is_markdown = delimiter == " | ";
    if is_markdown && !has_header && dice.below(2) == 0 {
        table.insert(0, vec![String::new(); table[0].len()]);
    }
    let (start, between, end) = match delimiter {
        " | " => ("| ", delimiter, " |"),
        "," if dice.below(3) == 0 => ("\"", "\",\"", "\""),
        _ => ("", delimiter, ""),
    };
    let mut lines: Vec<_> =
        table.iter().map(|row| syntax(start) + &row.join(&syntax(between)) + &syntax(end)).collect();
    // Under a blank first row, a rule would make it a header.
    if is_markdown && (table.len() > grid.rows() || table[0].iter().any(|cell| cell.len() > 1)) {
        lines.insert(1, syntax(&format!("|{}", "---|".repeat(table[0].len()))));
    }
    lines.join("\n")
}

fn literal(grid: &Grid, cells: Vec<Vec<String>>, dice: &mut Dice) -> String {
    let (before, open, close, after) = dice.pick(&[
        ("", "{", "}", ""),
        ("", "[", "]", ""),
        ("", "(", ")", ""),
        ("board = ", "[", "]", ""),
        ("board = ", "(", ")", ""),
        ("String[] board = new String[] ", "{", "}", ";"),
        ("vector<string> b = ", "{", "}", ";"),
        ("let board = ", "vec![", "]", ";"),
        ("val board = ", "listOf(", ")", ""),
        ("print(getMax(", "[", "]", "))"),
        ("{\"name\": \"one\", \"board\": ", "[", "]", "}"),
    ]);
    let quote = syntax(dice.pick(&["\"", "'"]));
    let comma = syntax(dice.pick(&[", ", ",", ",\n  ", "\n  ,", ", // next row\n"]));
    let trailing = syntax(dice.pick(&["", "", ","]));
    let pad = dice.pick(&["", "", " ", "\n"]);
    let list = |items: Vec<String>, comma: &str, pad: &str| {
        format!("{}{pad}{}{trailing}{pad}{}", syntax(open), items.join(comma), syntax(close))
    };
    let quoted = |text: &String| format!("{quote}{text}{quote}");
    let is_nested = dice.below(2) == 0;
    let row = |row: &Vec<String>| match is_nested {
        true => list(row.iter().map(quoted).collect(), &syntax(", "), ""),
        false => quoted(&row.concat()),
    };
    if grid.game().is_one_row() && dice.below(2) == 0 {
        return format!("{}{}", dice.pick(&["", "board = "]), row(&cells[0]));
    }
    format!("{before}{}{after}", list(cells.iter().map(row).collect(), &comma, pad))
}
