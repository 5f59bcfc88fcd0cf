//! What each mistake is called, and how to find it in a program.

use super::Mistake::{self, *};

impl Mistake {
    /// A few words for a list.
    pub fn name(self) -> &'static str {
        match self {
            ShipsStay => "ships stay",
            HitShipsStay => "hit ships stay",
            StartStays => "start stays",
            HeadingKept => "heading kept",
            UpDownSwapped => "up and down swapped",
            AxesSwapped => "axes swapped",
            IndexWraps => "index wraps",
            FirstLineOutside => "first line outside",
            LastSecondDropped => "last second dropped",
            ExtraSecond => "extra second",
            LastFlightDropped => "last flight dropped",
            CountsShips => "counts ships",
            CountsCrashes => "counts crashes",
            BoardNotRestored => "board not restored",
            ClockNotReset => "clock not reset",
            FirstStartOnly => "first start only",
            LastStartOnly => "last start only",
            ComparedAsText => "compared as text",
            MovesOnce => "moves once",
            WhiteLeftBehind => "white left behind",
            Captures => "captures",
            JumpsARun => "jumps a run",
            NeverJumps => "never jumps",
            LandsOnBlack => "lands on black",
            JumpsOffTheEnd => "jumps off the end",
            StopsOneShort => "stops one short",
        }
    }

    /// The part of a program that it is in, as a heading. [`Mistake::of`] lists each part's mistakes together.
    pub fn topic(self) -> &'static str {
        match self {
            ShipsStay | HitShipsStay | StartStays => "Clearing cells",
            HeadingKept | UpDownSwapped | AxesSwapped => "Steering",
            IndexWraps | FirstLineOutside => "The edge",
            LastSecondDropped | ExtraSecond | LastFlightDropped | CountsShips | CountsCrashes => "Counting",
            BoardNotRestored | ClockNotReset | FirstStartOnly | LastStartOnly | ComparedAsText => {
                "Trying every start"
            }
            MovesOnce | WhiteLeftBehind => "Moving on",
            Captures | JumpsARun | NeverJumps | LandsOnBlack => "Jumping",
            JumpsOffTheEnd | StopsOneShort => "The end of the row",
        }
    }

    /// What to look for in the code.
    #[rustfmt::skip]
    pub fn hint(self) -> &'static str {
        match self {
            ShipsStay => "Look for the line that writes “.” into a ship's cell as it launches. It is missing, or it changes a copy that the flight never reads.",
            HitShipsStay => "The cell is cleared once, before the loop. Clear it inside the loop too, each time a ship is hit.",
            StartStays => "Cells are cleared only after a crash. Clear the start's cell too, before the first step.",
            HeadingKept => "After a crash, take the new direction from the cell that was hit, and read it before you clear that cell.",
            UpDownSwapped => "Rows are counted from the top, so ^ subtracts 1 from the row and v adds 1.",
            AxesSwapped => "In board[r][c], < and > change c, while ^ and v change r. Check which of your x and y is the row.",
            IndexWraps => "In Python, board[-1] raises no error. Test 0 <= row and 0 <= col yourself before you read a cell.",
            FirstLineOutside => "Row 0 and column 0 are on the board, so the test is 0 <= row, not 0 < row.",
            LastSecondDropped => "Add the second as the ship moves, before you test whether it has left the board.",
            ExtraSecond => "Start the clock at 0 and add 1 for each move only. Look for a 1 at its start or a + 1 at the return.",
            LastFlightDropped => "Seconds are added only at a crash. Add those of the flight that leaves the board too.",
            CountsShips => "The counter grows once for each ship. It should grow with every cell that is flown.",
            CountsCrashes => "The counter grows only when a ship is hit. It should grow with every cell that is flown.",
            BoardNotRestored => "Give each start a fresh copy of every row. Copying only the outer list or array still shares the rows.",
            ClockNotReset => "Set the clock to 0 inside the loop over the starts, not before it.",
            FirstStartOnly => "Look for a return or a break inside the loop over the starts. Return only after all of them were tried.",
            LastStartOnly => "Each start overwrites the best time, or the best is reset inside the loop. Keep the larger of the two.",
            ComparedAsText => "Keep the times as numbers. JavaScript's sort() compares them as text unless you give it a function.",
            MovesOnce => "Repeat the move until white cannot move. Look for a missing loop, or a return or break inside it.",
            WhiteLeftBehind => "Write “-” into white's old cell each time that it moves.",
            Captures => "A jump changes only two cells, white's old one and its new one. Leave the black marble alone.",
            JumpsARun => "A jump is exactly two cells long. Look for a loop that skips black marbles.",
            NeverJumps => "If the next cell is black and the one behind it is empty, white moves two cells. That case is missing or never reached.",
            LandsOnBlack => "Before a jump, test that the cell two ahead is empty.",
            JumpsOffTheEnd => "Before a jump, test that the cell two ahead exists: white + 2 < length.",
            StopsOneShort => "The last cell is length - 1, and white may land there. Look for a bound that is 1 too small.",
        }
    }
}
