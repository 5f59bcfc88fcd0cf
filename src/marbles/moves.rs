//! The simulator: white's game, move by move.

use super::{BLACK, EMPTY, WHITE};
use crate::{Grid, Step};
use std::iter::FusedIterator;

/// How white moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Onto the empty cell ahead.
    Step,
    /// Over the black marble ahead.
    Jump,
}

impl Kind {
    /// `step` or `jump`.
    pub fn name(self) -> &'static str {
        ["step", "jump"][self as usize]
    }
}

/// One move of the white marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cell that white leaves.
    pub from: usize,
    /// The cell that white lands in.
    pub to: usize,
    /// Whether it steps or jumps.
    pub kind: Kind,
}

impl Step for Move {
    fn ticks(&self) -> u32 {
        1
    }
}

/// Why white cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// White is in the last cell.
    LastCell,
    /// Two black marbles are ahead.
    TwoBlacks,
    /// The black marble ahead is in the last cell.
    BlackInLastCell,
}

impl Ending {
    /// The ending of a white marble that cannot move from the cell `white`.
    pub(crate) fn at(white: usize, cells: usize) -> Self {
        match cells.saturating_sub(white + 1) {
            0 => Self::LastCell,
            1 => Self::BlackInLastCell,
            _ => Self::TwoBlacks,
        }
    }
}

/// The ways in which the simulator can be made to play wrongly. By default it plays right.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Switches {
    pub captures: bool,
    pub jumps_a_run: bool,
    pub jumps_off_the_end: bool,
    pub moves_once: bool,
    pub never_jumps: bool,
    pub white_left_behind: bool,
    pub stops_one_short: bool,
    pub lands_on_black: bool,
}

/// White's moves. Each is worked out when it is asked for.
#[derive(Clone, Debug)]
pub struct Moves {
    /// The row without the moving marble.
    row: Vec<u8>,
    white: usize,
    switches: Switches,
}

impl Moves {
    pub(crate) fn new(grid: &Grid, switches: Switches) -> Self {
        let mut row = grid.cells().to_vec();
        row[0] = EMPTY;
        Self { row, white: 0, switches }
    }

    /// Plays the remaining moves, and tells why there are no more.
    pub fn ending(mut self) -> Ending {
        self.by_ref().for_each(drop);
        Ending::at(self.white, self.row.len())
    }

    /// Plays the remaining moves, and gives the row that they leave, unless white leaves the board.
    pub(crate) fn final_row(mut self) -> Option<String> {
        self.by_ref().for_each(drop);
        *self.row.get_mut(self.white)? = WHITE;
        Some(self.row.into_iter().map(char::from).collect())
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let (from, switches) = (self.white, self.switches);
        let longest_jump = match switches {
            Switches { moves_once: true, .. } if from > 0 => return None,
            Switches { never_jumps: true, .. } => 0,
            Switches { jumps_a_run: true, .. } => usize::MAX,
            _ => 1,
        };
        let ahead = self.row.get(from + 1..)?;
        let blacks = ahead.iter().take(longest_jump).take_while(|&&cell| cell == BLACK).count();
        let to = from + blacks + 1;
        let can_land = match self.row.get(to) {
            Some(_) if switches.stops_one_short && to + 1 == self.row.len() => false,
            Some(&cell) => cell == EMPTY || (blacks > 0 && switches.lands_on_black),
            None => blacks > 0 && switches.jumps_off_the_end,
        };
        if !can_land {
            return None;
        }
        if switches.captures {
            self.row[from + 1..to].fill(EMPTY);
        }
        self.row[from] = if switches.white_left_behind { WHITE } else { EMPTY };
        self.white = to;
        Some(Move { from, to, kind: if blacks == 0 { Kind::Step } else { Kind::Jump } })
    }
}

impl FusedIterator for Moves {}
