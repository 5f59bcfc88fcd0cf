//! Each ship's four nearest neighbours, kept current as ships leave.
//!
//! Ships are numbered from 1, and ship `s` owns the four *ports* from `4 * s`:
//! its stern, its bow and its two sides. The slice `faced` says which port each port faces.
//!
//! ```text
//!              ship 1: >               ship 2: v
//! EDGE <--- [stern 4 | bow 5] <---> [side 11 | side 10] ---> EDGE
//! ```
//!
//! So a flight needs no heading: the bow faces the port that it will hit, and `port ^ 1` is the port
//! on the far side. Ship 0 stands for everything off the board, so detaching needs no branch.
//!
//! That slice has a power of two as its length, and ports are masked by it. That changes no
//! port, but lets the compiler drop the bounds checks.

use super::Heading;
use crate::Grid;
use crate::limits::MAX_SIDE;
use std::mem::replace;

/// What a port faces when no ship is that way. It is the stern of ship 0.
pub(super) const EDGE: usize = 0;

/// Ships are numbered in reading order within strips of this many columns, so that neighbours are
/// close in memory on a wide board too. It is no power of two, which would crowd a few cache sets.
const STRIP: usize = 60;

/// The integer that a port is stored in.
pub(super) trait Port: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! impl_port {
    ($($integer:ty),*) => {$(
        impl Port for $integer {
            #[inline(always)]
            fn new(index: usize) -> Self {
                index as Self
            }

            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }
        }
    )*};
}
impl_port!(u16, u32);

#[inline(always)]
pub(super) fn bow(ship: usize) -> usize {
    4 * ship + 1
}

#[inline(always)]
pub(super) fn owner(port: usize) -> usize {
    port / 4
}

/// A ship as it rests on the intact board: 16 bits of row, 14 of column and 2 of heading.
#[derive(Clone, Copy)]
pub(super) struct Ship(u32);

const _: () = assert!(MAX_SIDE < 1 << 14);

impl Ship {
    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize >> 16
    }

    #[inline(always)]
    pub fn col(self) -> usize {
        (self.0 as usize & 0xffff) >> 2
    }

    /// The [`Heading`], as a number, that this ship's `port` looks along.
    #[inline(always)]
    pub fn way(self, port: usize) -> usize {
        (self.0 as usize ^ port ^ 1) % 4
    }

    /// The port that looks left, if this is ship `number`. Xor it with a heading for the others.
    #[inline(always)]
    pub fn left_port(self, number: usize) -> usize {
        bow(number) ^ self.way(bow(number))
    }
}

/// The ships of `grid` by number, ship 0 included.
pub(super) fn fleet(grid: &Grid) -> Vec<Ship> {
    const EMPTY: u8 = 4;
    const HEADINGS: [u8; 256] = {
        let mut table = [EMPTY; 256];
        table[b'<' as usize] = Heading::Left as u8;
        table[b'>' as usize] = Heading::Right as u8;
        table[b'^' as usize] = Heading::Up as u8;
        table[b'v' as usize] = Heading::Down as u8;
        table
    };
    // Every cell is written and only ships are kept, since a branch on a symbol is often mispredicted.
    let mut ships = vec![0; grid.cells().len() + 1];
    let mut count = 1;
    for first_col in (0..grid.cols()).step_by(STRIP) {
        let width = STRIP.min(grid.cols() - first_col);
        for row in 0..grid.rows() {
            let mut position = (row << 16 | first_col << 2) as u32;
            for &symbol in &grid.cells()[row * grid.cols() + first_col..][..width] {
                let heading = HEADINGS[symbol as usize];
                ships[count] = position | heading as u32;
                count += usize::from(heading != EMPTY);
                position += 1 << 2;
            }
        }
    }
    ships.truncate(count);
    ships.into_iter().map(Ship).collect()
}

/// What each port faces on the intact board, padded to a power of two.
pub(super) fn connect(grid: &Grid, ships: &[Ship]) -> Vec<u32> {
    let mut faced = vec![EDGE as u32; (4 * ships.len()).next_power_of_two()];
    // The open end of each row, then of each column.
    let mut ends = vec![EDGE; grid.rows() + grid.cols()];
    let (row_ends, col_ends) = ends.split_at_mut(grid.rows());
    for (number, ship) in (1..).zip(&ships[1..]) {
        let left = ship.left_port(number);
        let up = left ^ Heading::Up as usize;
        join(&mut faced, replace(&mut row_ends[ship.row()], left ^ 1), left);
        join(&mut faced, replace(&mut col_ends[ship.col()], up ^ 1), up);
    }
    faced
}

/// What the stern, the bow and the two sides of the owner of `port` face.
#[inline(always)]
pub(super) fn neighbours<P: Port>(faced: &[P], port: usize) -> [usize; 4] {
    let (stern, mask) = (port & (faced.len() - 4), faced.len() - 1);
    [
        faced[stern].index() & mask,
        faced[stern + 1].index() & mask,
        faced[stern + 2].index() & mask,
        faced[stern + 3].index() & mask,
    ]
}

/// Makes two ports face each other.
#[inline(always)]
pub(super) fn join<P: Port>(faced: &mut [P], one: usize, other: usize) {
    faced[one] = P::new(other);
    faced[other] = P::new(one);
}

/// Takes the owner of `port` off the board. Its own ports stay as they are, for [`reattach`].
#[inline(always)]
pub(super) fn detach<P: Port>(faced: &mut [P], port: usize) {
    let [behind, ahead, side, other_side] = neighbours(faced, port);
    join(faced, behind, ahead);
    join(faced, side, other_side);
}

/// Puts the owner of `port` back. Ships must return in the reverse of the order that they left in.
#[inline(always)]
pub(super) fn reattach<P: Port>(faced: &mut [P], port: usize) {
    let [behind, ahead, side, other_side] = neighbours(faced, port);
    let stern = port & (faced.len() - 4);
    faced[behind] = P::new(stern);
    faced[ahead] = P::new(stern + 1);
    faced[side] = P::new(stern + 2);
    faced[other_side] = P::new(stern + 3);
}
