//! The trees that the ships form on the intact board, where a ship's parent is its first target.

use super::chart::{Chart, Tally};
use crate::ships::neighbours::{EDGE, Port, bow, owner};

/// A ship's place in the forest.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The port that this ship hits first.
    pub target: u32,
    /// The ship's index in [`Forest::order`].
    pub rank: u32,
    /// How many ships of its tree lead to this one.
    pub descendants: u32,
    /// The cycle that this ship is on, as an index of [`Forest::laps`]. Cycle 0 is ship 0 alone.
    pub cycle: u32,
    /// For a ship on a cycle, the port that the ship before it hits.
    pub entry: u32,
    /// The flights from this ship to the root of its tree. In ship 0's tree, the whole game.
    pub path: Tally,
    /// How many ships that aim at this one are not yet placed, while the forest is built.
    unplaced: u32,
}

impl Node {
    #[inline(always)]
    pub fn parent(&self) -> usize {
        owner(self.target.index())
    }
}

/// Every ship on a cycle is the root of a tree. So is ship 0, whose tree flies straight off the board.
pub struct Forest {
    pub nodes: Vec<Node>,
    /// The ships in depth-first order, so that each subtree is a range. Ship 0's tree comes first,
    /// and the trees of one cycle are adjacent.
    pub order: Vec<u32>,
    /// Once round each cycle.
    pub laps: Vec<Tally>,
}

impl Forest {
    pub fn new(chart: &Chart, intact: &[u32]) -> Self {
        let count = chart.ships.len();
        let mut nodes = vec![Node::default(); count];
        // Ship 0 aims at itself, so it is a cycle.
        nodes[0].unplaced = 1;
        for ship in 1..count {
            let target = intact[bow(ship)];
            nodes[ship].target = target;
            nodes[owner(target.index())].unplaced += 1;
        }
        let mut order = vec![0; count];
        let peeled = peel(&mut nodes);
        let laps = place_roots(chart, &mut nodes, &mut order);
        place_descendants(chart, &mut nodes, &mut order, &peeled);
        Self { nodes, order, laps }
    }

    /// The descendants of `ship` whose ranks are below `end`.
    #[inline(always)]
    pub fn descendants(&self, ship: usize, end: usize) -> &[u32] {
        let node = &self.nodes[ship];
        let first = node.rank as usize + 1;
        &self.order[first..end.min(first + node.descendants as usize)]
    }
}

/// Strips leaves until only the cycles are left, and returns the ships in that order.
/// Counts descendants, and ranks each ship relative to its parent. The tallest child comes last,
/// so a batch that ends inside a deep tree cuts few subtrees off from their parents.
fn peel(nodes: &mut [Node]) -> Vec<u32> {
    // The queue is always written and only sometimes grown, which spares a mispredicted branch.
    let mut queue = vec![0; nodes.len()];
    let mut queued = 0;
    for (ship, node) in nodes.iter().enumerate() {
        queue[queued] = ship as u32;
        queued += usize::from(node.unplaced == 0);
    }
    let mut next = 0;
    while next < queued {
        let ship = queue[next] as usize;
        let node = nodes[ship];
        let parent = &mut nodes[node.parent()];
        let rank = 1 + parent.descendants;
        parent.descendants = rank + node.descendants;
        parent.unplaced -= 1;
        queue[queued] = node.parent() as u32;
        queued += usize::from(parent.unplaced == 0);
        nodes[ship].rank = rank;
        next += 1;
    }
    queue.truncate(queued);
    queue
}

/// Walks round each cycle, leaving room after each root for its tree. Returns the laps.
fn place_roots(chart: &Chart, nodes: &mut [Node], order: &mut [u32]) -> Vec<Tally> {
    let mut laps = Vec::with_capacity(nodes.len() / 2 + 1);
    let mut rank = 0;
    for first in 0..nodes.len() {
        let (mut root, mut lap) = (first, Tally::default());
        while nodes[root].unplaced != 0 {
            let node = &mut nodes[root];
            (node.rank, node.cycle, node.unplaced) = (rank, laps.len() as u32, 0);
            order[rank as usize] = root as u32;
            rank += 1 + node.descendants;
            let hit = node.target;
            lap = lap.plus(chart.toll(hit.index()), 1);
            root = owner(hit.index());
            nodes[root].entry = hit;
        }
        if lap.hits != 0 {
            laps.push(lap);
        }
    }
    laps
}

/// Completes the rank and the path of each peeled ship, parents first.
fn place_descendants(chart: &Chart, nodes: &mut [Node], order: &mut [u32], peeled: &[u32]) {
    for &ship in peeled.iter().rev() {
        let ship = ship as usize;
        let Node { rank, path, .. } = nodes[nodes[ship].parent()];
        let node = &mut nodes[ship];
        node.rank += rank;
        node.path = match node.target.index() {
            EDGE => Tally { tolls: chart.exit(bow(ship)), hits: 0 },
            hit => path.plus(chart.toll(hit), 1),
        };
        order[node.rank as usize] = ship as u32;
    }
}
