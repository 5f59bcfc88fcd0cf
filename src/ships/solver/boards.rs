//! Two boards that games are played on and taken back. Nearly all of the time is spent here.
//!
//! Each flight waits for the links that the one before it wrote, so two games are interleaved to keep
//! the processor busy. The boards come in a few fixed sizes, because a constant size removes every
//! bounds check and frees the registers that the second game needs.

use crate::limits::MAX_CELLS;
use crate::ships::links::{EDGE, Port, join, neighbours, relink, unlink};

/// How many flights each game makes between two checks for its end.
const BURST: usize = 4;
/// How many bytes are copied in the time that it takes to relink one ship.
const BYTES_PER_RELINK: usize = 120;
/// How many ships are relinked in the time that it takes to begin a copy.
const RELINKS_PER_COPY: usize = 16;
const MOST_PORTS: usize = (4 * (MAX_CELLS + 1)).next_power_of_two();

/// The game on one of the two boards.
pub struct Game {
    board: usize,
    trail: Vec<u32>,
    gone: usize,
    /// The port that the flying ship will hit, or [`EDGE`] when the game is over.
    pub target: usize,
    /// A running sum, to which each hit adds its toll.
    pub tolls: i32,
}

impl Game {
    /// The game on board 0 or 1 of `boards`, before any ship has flown.
    pub fn new(boards: &dyn Boards, board: usize) -> Self {
        Self { board, trail: vec![0; boards.ports() / 4 + BURST], gone: 0, target: EDGE, tolls: 0 }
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

/// The operations that depend on the size of the boards.
pub trait Boards {
    /// How many ports each board has room for.
    fn ports(&self) -> usize;

    /// Takes the owner of `port` off the board, and returns what `port` faced.
    fn remove(&mut self, game: &mut Game, port: usize) -> usize;

    /// Puts back all but the first `keep` ships of the trail, by relinking them or by starting
    /// from a copy of the intact board, whichever is cheaper.
    fn rewind(&mut self, game: &mut Game, keep: usize);

    /// Plays the games on boards 0 and 1 until one more of them is over, and counts the flights.
    fn fly(&mut self, one: &mut Game, other: &mut Game, tolls: &[i16]) -> usize;
}

/// Two copies of the `intact` links, on the smallest boards that hold them.
pub fn new(intact: &[u32]) -> Box<dyn Boards> {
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
    /// The links of board 0, then those of board 1.
    links: Vec<P>,
}

impl<P: Port + 'static, const PORTS: usize> Pair<P, PORTS> {
    fn boxed(wide: &[u32]) -> Box<dyn Boards> {
        let mut intact = vec![P::new(EDGE); wide.len()];
        for (ports, wide) in intact.as_chunks_mut::<4>().0.iter_mut().zip(wide.as_chunks::<4>().0) {
            let port = |index: usize| P::new(wide[index].index());
            *ports = [port(0), port(1), port(2), port(3)];
        }
        let mut links = vec![P::new(EDGE); 2 * PORTS];
        for board in links.chunks_mut(PORTS) {
            board[..intact.len()].copy_from_slice(&intact);
        }
        Box::new(Self { intact, links })
    }
}

impl<P: Port, const PORTS: usize> Boards for Pair<P, PORTS> {
    fn ports(&self) -> usize {
        PORTS
    }

    fn remove(&mut self, game: &mut Game, port: usize) -> usize {
        let links = &mut self.links[game.board * PORTS..][..PORTS];
        game.trail[game.gone] = port as u32;
        game.gone += 1;
        unlink(links, port);
        links[port].index()
    }

    fn rewind(&mut self, game: &mut Game, keep: usize) {
        let links = &mut self.links[game.board * PORTS..][..PORTS];
        let (kept, undone) = game.trail[..game.gone].split_at(keep);
        game.gone = keep;
        let copy_cost = RELINKS_PER_COPY + size_of_val(&self.intact[..]) / BYTES_PER_RELINK;
        if undone.len() > copy_cost + kept.len() {
            links[..self.intact.len()].copy_from_slice(&self.intact);
            for port in kept {
                unlink(links, port.index());
            }
        } else if let ([.., last], []) = (kept, undone) {
            // Nothing is put back, so no relink repairs the link that `launch` left stale.
            unlink(links, last.index());
        } else {
            // Unrolled, since a build for size would not do it.
            let (rest, fours) = undone.as_rchunks::<4>();
            for four in fours.iter().rev() {
                relink(links, four[3].index());
                relink(links, four[2].index());
                relink(links, four[1].index());
                relink(links, four[0].index());
            }
            for port in rest.iter().rev() {
                relink(links, port.index());
            }
        }
    }

    fn fly(&mut self, one: &mut Game, other: &mut Game, tolls: &[i16]) -> usize {
        let gone = one.gone + other.gone;
        let (links_a, links_b) = self.links[..2 * PORTS].split_at_mut(PORTS);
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
                        a = launch(links_a, a);
                        hits_b[$flight] = b as u32;
                        b = launch(links_b, b);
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
/// This is [`unlink`] less one write: the ship behind keeps a stale link, which the next launch or a
/// [`relink`] overwrites before it is read. It also makes ship 0 aim at itself and touch no other
/// ship, so a game that is over can safely fly on.
#[inline(always)]
fn launch<P: Port>(links: &mut [P], port: usize) -> usize {
    let [behind, ahead, side, other_side] = neighbours(links, port);
    links[ahead] = P::new(behind);
    join(links, side, other_side);
    ahead
}
