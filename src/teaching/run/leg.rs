//! A step of either game, as it is drawn and told.

use crate::{Position, Step};

/// How a leg ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegKind {
    /// A ship reaches another.
    Crash,
    /// A ship leaves the board.
    Exit,
    /// A ship goes on without a crash, under a wrong rule. The next leg may begin elsewhere.
    Pass,
    /// White moves to the next cell.
    Step,
    /// White moves over what is ahead of it.
    Jump,
}

impl LegKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 5] = [Self::Crash, Self::Exit, Self::Pass, Self::Step, Self::Jump];

    /// The kind's name in JavaScript and in CSV.
    pub fn id(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Exit => "exit",
            Self::Pass => "pass",
            Self::Step => "step",
            Self::Jump => "jump",
        }
    }
}

/// A flight or a move: a straight line, travelled at an even pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Where it begins.
    pub from: Position,
    /// Where it ends, which may be outside the board.
    pub to: Position,
    /// How long it lasts, at least 1.
    pub ticks: u32,
    /// How it ends.
    pub kind: LegKind,
    /// The symbol of the piece that moves.
    pub piece: u8,
    /// The symbol of the ship that it hits.
    pub hit: Option<u8>,
    /// The symbol that a wrong rule puts in the cell that the piece leaves.
    pub leaves: Option<u8>,
}

impl Leg {
    /// The change of row and column in one tick.
    pub fn pace(&self) -> (i32, i32) {
        let ticks = self.ticks as i32;
        ((self.to.row - self.from.row) / ticks, (self.to.col - self.from.col) / ticks)
    }

    /// Where the piece is after `ticks` of this leg.
    pub fn after(&self, ticks: u32) -> Position {
        self.from.moved(self.pace(), ticks as i32)
    }
}

impl Step for Leg {
    fn ticks(&self) -> u32 {
        self.ticks
    }
}
