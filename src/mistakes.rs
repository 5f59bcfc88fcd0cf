//! The wrong rules that programs commonly follow, and what they give on a board.

use crate::ships::Solution;
use crate::{Game, Grid, text};

pub use crate::shrink::shrink;

/// The result of a program that loops.
pub const NEVER_ENDS: &str = "never ends";
/// The result of a program that moves white past the last cell.
pub const OFF_THE_BOARD: &str = "off the board";

/// How students report the two results that a program does not print.
const SYMPTOMS: [(&str, &str); 2] = [
    (
        NEVER_ENDS,
        "NEVER LOOP HANG HUNG FOREVER TLE TIMEOUT TIMEDOUT TIMELIMIT INFINITE OVERFLOW RECURSION FREEZE",
    ),
    (OFF_THE_BOARD, "OFF BOUNDS RANGE INDEX SEGFAULT SEGMENTATION CRASH"),
];

/// A wrong rule. Each is a switch in its game's one simulator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ShipsStay,
    LastSecondDropped,
    BoardNotRestored,
    CountsShips,
    Captures,
    JumpsARun,
    JumpsOffTheEnd,
}

impl Mistake {
    /// The mistakes of a game.
    pub fn of(game: Game) -> &'static [Self] {
        game.facts().mistakes
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// The wrong rule in a sentence.
    pub fn rule(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::ShipsStay => ("ships stay", "A launched ship's cell is not cleared."),
            Self::LastSecondDropped => ("last second dropped", "Crossing the edge is not counted."),
            Self::BoardNotRestored => ("board not restored", "Each start gets what earlier starts left."),
            Self::CountsShips => ("counts ships", "The score is ships launched, not seconds."),
            Self::Captures => ("captures", "The jumped marble is removed."),
            Self::JumpsARun => ("jumps a run", "White jumps several marbles at once."),
            Self::JumpsOffTheEnd => ("jumps off the end", "White jumps a marble in the last cell."),
        }
    }
}

/// What a program returns on `grid`, with a mistake or with none. `solution` must be the grid's own.
///
/// ```
/// use ships_and_marbles::{mistakes::{self, Mistake}, ships::Solution, text};
///
/// let grid = text::read(">>>><<<<")?.grid;
/// let solution = Solution::of(&grid);
/// assert_eq!(mistakes::result(&grid, &solution, None), "36");
/// assert_eq!(mistakes::result(&grid, &solution, Some(Mistake::CountsShips)), "8");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn result(grid: &Grid, solution: &Solution, mistake: Option<Mistake>) -> String {
    grid.game().puzzle().result(grid, solution, mistake)
}

/// The start from which a mistake shows best.
pub fn witness(grid: &Grid, solution: &Solution, mistake: Mistake) -> usize {
    grid.game().puzzle().witness(grid, solution, mistake)
}

/// Whether what a student says their program `printed` on `grid` is this `result`.
pub fn is_same_result(grid: &Grid, printed: &str, result: &str) -> bool {
    let value = text::read_printed(printed);
    let Some((_, words)) = SYMPTOMS.iter().find(|symptom| symptom.0 == result) else {
        return value == result;
    };
    // A program that lets white leave may also print the row without it.
    let is_row_without_white = result == OFF_THE_BOARD
        && value
            .strip_prefix(grid.game().empty() as char)
            .is_some_and(|rest| rest.as_bytes() == &grid.cells()[1..]);
    let mut printed = printed.to_ascii_uppercase();
    printed.retain(|letter| letter != ' ');
    is_row_without_white || words.split(' ').any(|word| printed.contains(word))
}
