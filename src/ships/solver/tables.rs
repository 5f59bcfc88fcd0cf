//! Two tables that games are played on and taken back. Nearly all of the time is spent here.
//!
//! Each flight waits for the ports that the one before it wrote, so two games are interleaved to keep
//! the processor busy. The tables come in a few fixed sizes, because a constant size removes every
//! bounds check and frees the registers that the second game needs.
//!
//! Three or four interleaved games are no quicker, and neither are SIMD, padded tables or a size
//! between the smallest two. On a full random board, where starts share few flights, interleaving is
//! most of the gain over playing each start plainly, and rewinding takes two fifths of the time.

use crate::limits::MAX_CELLS;
use crate::ships::neighbours::{EDGE, Port, detach, join, neighbours, reattach};

/// How many flights each game makes between two checks for its end.
const BURST: usize = 4;
/// How many bytes are copied in the time that it takes to reattach one ship.
const BYTES_PER_REATTACH: usize = 120;
/// How many ships are reattached in the time that it takes to begin a copy.
const REATTACHES_PER_COPY: usize = 16;
const MOST_PORTS: usize = (4 * (MAX_CELLS + 1)).next_power_of_two();

/// The game on one of the two tables.
pub struct Play {
    table: usize,
    trail: Vec<u32>,
    gone: usize,
    /// The port that the flying ship will hit, or [`EDGE`] when the game is over.
    pub target: usize,
    /// A running sum, to which each hit adds its toll.
    pub tolls: i32,
}

impl Play {
    /// The game on table 0 or 1 of `tables`, before any ship has flown.
    pub fn new(tables: &dyn Tables, table: usize) -> Self {
        Self { table, trail: vec![0; tables.ports() / 4 + BURST], gone: 0, target: EDGE, tolls: 0 }
    }

    /// A port of each ship that is gone, oldest first. For a ship that was hit, the port that was hit.
    #[inline(always)]
    pub fn trail(&self) -> &[u32] {
        &self.trail[..self.gone]
    }

    /// Drops what the trail recorded after the game had ended.
    #[inline(always)]
    fn trim(&mut self) {
        while self.trail().last() == Some(&(EDGE as u32)) {
            self.gone -= 1;
        }
    }
}

/// The operations that depend on the size of the tables.
pub trait Tables {
    /// How many ports each table has room for.
    fn ports(&self) -> usize;

    /// Takes the owner of `port` off the board, and returns what `port` faced.
    fn remove(&mut self, game: &mut Play, port: usize) -> usize;

    /// Puts back all but the first `keep` ships of the trail, by reattaching them or by starting
    /// from a copy of the intact board, whichever is cheaper.
    fn rewind(&mut self, game: &mut Play, keep: usize);

    /// Plays the games on tables 0 and 1 until one more of them is over, and counts the flights.
    fn fly(&mut self, one: &mut Play, other: &mut Play, tolls: &[i16]) -> usize;
}

/// Two copies of the `intact` ports, on the smallest tables that hold them.
pub fn new(intact: &[u32]) -> Box<dyn Tables> {
    let boxed = match intact.len() {
        ..=0x1000 => Pair::<u16, 0x1000>::boxed,
        0x1001..=0x1_0000 => Pair::<u16, 0x1_0000>::boxed,
        0x1_0001..=0x4_0000 => Pair::<u32, 0x4_0000>::boxed,
        _ => Pair::<u32, MOST_PORTS>::boxed,
    };
    boxed(intact)
}

struct Pair<P, const PORTS: usize> {
    intact: Vec<P>,
    /// What each port faces on table 0, then on table 1.
    faced: Vec<P>,
}

impl<P: Port + 'static, const PORTS: usize> Pair<P, PORTS> {
    fn boxed(wide: &[u32]) -> Box<dyn Tables> {
        let mut intact = vec![P::new(EDGE); wide.len()];
        for (ports, wide) in intact.as_chunks_mut::<4>().0.iter_mut().zip(wide.as_chunks::<4>().0) {
            let port = |index: usize| P::new(wide[index].index());
            *ports = [port(0), port(1), port(2), port(3)];
        }
        let mut faced = vec![P::new(EDGE); 2 * PORTS];
        for table in faced.chunks_mut(PORTS) {
            table[..intact.len()].copy_from_slice(&intact);
        }
        Box::new(Self { intact, faced })
    }
}

impl<P: Port, const PORTS: usize> Tables for Pair<P, PORTS> {
    fn ports(&self) -> usize {
        PORTS
    }

    fn remove(&mut self, game: &mut Play, port: usize) -> usize {
        let faced = &mut self.faced[game.table * PORTS..][..PORTS];
        game.trail[game.gone] = port as u32;
        game.gone += 1;
        detach(faced, port);
        faced[port].index()
    }

    fn rewind(&mut self, game: &mut Play, keep: usize) {
        let faced = &mut self.faced[game.table * PORTS..][..PORTS];
        let (kept, undone) = game.trail[..game.gone].split_at(keep);
        game.gone = keep;
        let copy_cost = REATTACHES_PER_COPY + size_of_val(&self.intact[..]) / BYTES_PER_REATTACH;
        if undone.len() > copy_cost + kept.len() {
            faced[..self.intact.len()].copy_from_slice(&self.intact);
            for port in kept {
                detach(faced, port.index());
            }
        } else if let ([.., last], []) = (kept, undone) {
            // Nothing is put back, so no reattach repairs the port that `launch` left stale.
            detach(faced, last.index());
        } else {
            // Unrolled, since a build for size would not do it.
            let (rest, fours) = undone.as_rchunks::<4>();
            for four in fours.iter().rev() {
                reattach(faced, four[3].index());
                reattach(faced, four[2].index());
                reattach(faced, four[1].index());
                reattach(faced, four[0].index());
            }
            for port in rest.iter().rev() {
                reattach(faced, port.index());
            }
        }
    }

    fn fly(&mut self, one: &mut Play, other: &mut Play, tolls: &[i16]) -> usize {
        let gone = one.gone + other.gone;
        let (faced_a, faced_b) = self.faced[..2 * PORTS].split_at_mut(PORTS);
        let trail_a = &mut one.trail[..PORTS / 4 + BURST];
        let trail_b = &mut other.trail[..PORTS / 4 + BURST];
        let tolls = &tolls[..PORTS];
        let toll = |hit: u32| tolls[hit.index() % PORTS] as i32;
        // A game that was already over must not stop the other.
        let (idle_a, idle_b) = (usize::from(one.target == EDGE), usize::from(other.target == EDGE));
        loop {
            let (mut a, mut b) = (one.target, other.target);
            let hits_a = &mut trail_a[one.gone % (PORTS / 4)..][..BURST];
            let hits_b = &mut trail_b[other.gone % (PORTS / 4)..][..BURST];
            // Unrolled by a macro, with the tolls last so that they hold no register during the flights.
            macro_rules! burst {
                ($($flight:literal)*) => {
                    $(
                        hits_a[$flight] = a as u32;
                        a = launch(faced_a, a);
                        hits_b[$flight] = b as u32;
                        b = launch(faced_b, b);
                    )*
                    (one.target, other.target) = (a, b);
                    $(one.tolls += toll(hits_a[$flight]);)*
                    $(other.tolls += toll(hits_b[$flight]);)*
                };
            }
            const { assert!(BURST == 4) };
            burst!(0 1 2 3);
            one.gone += BURST;
            other.gone += BURST;
            if a | idle_a == EDGE || b | idle_b == EDGE {
                break;
            }
        }
        one.trim();
        other.trim();
        one.gone + other.gone - gone
    }
}

/// Launches the ship that is hit on `port`, and returns the port that it will hit.
///
/// This is [`detach`] less one write: the ship behind keeps a stale port, which the next launch or a
/// [`reattach`] overwrites before it is read. It also makes ship 0 aim at itself and touch no other
/// ship, so a game that is over can safely fly on.
#[inline(always)]
fn launch<P: Port>(faced: &mut [P], port: usize) -> usize {
    let [behind, ahead, side, other_side] = neighbours(faced, port);
    faced[ahead] = P::new(behind);
    join(faced, side, other_side);
    ahead
}
