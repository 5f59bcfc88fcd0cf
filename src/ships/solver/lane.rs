//! Works through one subtree of starts at a time, on one of the two tables.

use super::Score;
use super::batches::Batches;
use super::chart::{Chart, Tally};
use super::forest::Forest;
use super::tables::{Play, Tables};
use crate::ships::neighbours::{Port, bow, owner};
use std::ops::Range;

/// A lap of fewer ships is cheaper to fly again than to reuse.
const LONG_LAP: i32 = 8;

/// What the lanes have in common.
pub struct Shared {
    pub intact: Vec<u32>,
    pub tables: Box<dyn Tables>,
    pub chart: Chart,
    pub forest: Forest,
    /// The leader of the group that each start follows, or 0.
    pub leaders: Vec<u32>,
}

/// Starts whose games have been the same so far: a leader and some of its descendants.
#[derive(Clone, Copy)]
struct Group {
    leader: usize,
    /// How many members there are besides the leader.
    followers: usize,
    /// The length of the trail where the group's own flights begin.
    fork: usize,
    /// The port that the first of those flights comes out of.
    port: usize,
    /// A member's game up to that port, less the member's path to the root.
    before: Tally,
}

/// A group that has split from the one led by `old_leader`, and waits for its turn.
struct Branch {
    group: Group,
    old_leader: usize,
}

/// A depth-first search over the groups of one subtree.
pub struct Lane {
    pub game: Play,
    /// The group that `game` is played for.
    group: Option<Group>,
    /// Latest last, so that each one rewinds the table further.
    branches: Vec<Branch>,
    /// The rank at which this lane's subtree is cut off.
    end: usize,
    /// The cycle whose lap the trail begins with, or 0.
    cycle: u32,
}

impl Lane {
    pub fn new(game: Play) -> Self {
        Self { game, group: None, branches: Vec::new(), end: 0, cycle: 0 }
    }

    /// Settles the game that is over and begins the next. Returns `false` if there is none left.
    #[inline(always)]
    pub fn move_on(&mut self, shared: &mut Shared, batches: &mut Batches, scores: &mut Vec<Score>) -> bool {
        if let Some(group) = self.group.take() {
            self.settle(group, shared, scores);
        }
        self.group = if let Some(branch) = self.branches.pop() {
            Some(self.resume(branch, shared))
        } else if let Some(rank) = batches.peek() {
            let descendants = shared.forest.nodes[shared.forest.order[rank] as usize].descendants;
            Some(self.start(batches.take_before(rank + 1 + descendants as usize), shared))
        } else {
            // An idle game still flies beside the other, which takes room on its trail.
            shared.tables.rewind(&mut self.game, 0);
            None
        };
        self.group.is_some()
    }

    /// Begins the game of the first of `ranks`, with the rest, its descendants, following.
    #[inline(always)]
    fn start(&mut self, ranks: Range<usize>, shared: &mut Shared) -> Group {
        let Shared { intact, tables, chart, forest, leaders } = shared;
        self.end = ranks.end;
        let leader = forest.order[ranks.start] as usize;
        let followers = &forest.order[ranks.start + 1..ranks.end];
        for &start in followers {
            leaders[start as usize] = leader as u32;
        }

        let node = &forest.nodes[leader];
        let lap = forest.laps[node.cycle as usize];
        let (fork, port, before);
        if lap.hits >= LONG_LAP && node.cycle == self.cycle {
            // Every root of a cycle clears the whole cycle first, as the last one did on this table.
            // The ship that completes the lap then flies on over the root's empty cell.
            let entry = node.entry.index();
            (fork, port, before) = (lap.hits as usize, entry ^ 1, lap.plus(-chart.toll(entry), -1));
            tables.rewind(&mut self.game, fork);
            let mut target = intact[port].index();
            while forest.nodes[owner(target)].cycle == node.cycle {
                target = intact[target ^ 1].index();
            }
            (self.game.target, self.game.tolls) = (target, before.tolls);
        } else {
            // The leader is launched like a ship that is hit on the bow, but pays no toll.
            (fork, port, before) = (1, bow(leader), Tally { tolls: -node.path.tolls, hits: -node.path.hits });
            tables.rewind(&mut self.game, 0);
            (self.game.target, self.game.tolls) = (port, before.tolls - chart.toll(port));
        }
        self.cycle = node.cycle;
        Group { leader, followers: followers.len(), fork, port, before }
    }

    /// Begins the game of a branch: the ship that hit its leader passes over it instead.
    #[inline(always)]
    fn resume(&mut self, Branch { group, old_leader }: Branch, shared: &mut Shared) -> Group {
        let Shared { tables, forest, .. } = shared;
        tables.rewind(&mut self.game, group.fork);
        let mut ship = forest.nodes[group.leader].parent();
        while ship != old_leader {
            tables.remove(&mut self.game, bow(ship));
            ship = forest.nodes[ship].parent();
        }
        // The leader goes last, so that its ports skip the rest of its path.
        self.game.target = tables.remove(&mut self.game, group.port);
        self.game.tolls = group.before.tolls;
        Group { fork: self.game.trail().len(), ..group }
    }

    /// After a game, splits off the followers whose games went another way, and scores the rest.
    #[inline(always)]
    fn settle(&mut self, group: Group, shared: &mut Shared, scores: &mut Vec<Score>) {
        let Shared { chart, forest, leaders, .. } = shared;
        let Group { leader, mut followers, fork, port, mut before } = group;
        let hits = &self.game.trail()[fork..];
        let last_port = hits.last().map_or(port, |hit| bow(owner(hit.index())));
        let game = Tally { tolls: self.game.tolls, hits: before.hits };
        let game = game.plus(chart.exit(last_port), hits.len() as i32);
        let score = |start: usize| chart.score(start, forest.nodes[start].path.plus(game.tolls, game.hits));
        scores.push(score(leader));

        let mut seen = 0;
        while followers > 0 {
            let follows = |ship: usize| leaders.get(ship) == Some(&(leader as u32));
            let Some(others) = hits[seen..].iter().position(|hit| follows(owner(hit.index()))) else {
                for &start in forest.descendants(leader, self.end) {
                    if follows(start as usize) {
                        scores.push(score(start as usize));
                    }
                }
                break;
            };
            for hit in &hits[seen..seen + others] {
                before = before.plus(chart.toll(hit.index()), 1);
            }
            seen += others;

            let hit = hits[seen].index();
            let ship = owner(hit);
            let moved = hand_over(leaders, forest.descendants(ship, self.end), leader as u32, ship as u32);
            followers -= 1 + moved;
            let group = Group { leader: ship, followers: moved, fork: fork + seen, port: hit ^ 1, before };
            self.branches.push(Branch { group, old_leader: leader });
        }
    }
}

/// Makes `new` the leader of those of its `descendants` that follow `old`, and counts them.
#[inline(always)]
fn hand_over(leaders: &mut [u32], descendants: &[u32], old: u32, new: u32) -> usize {
    leaders[new as usize] = 0;
    let mut moved = 0;
    for &start in descendants {
        let leader = &mut leaders[start as usize];
        moved += usize::from(*leader == old);
        *leader = if *leader == old { new } else { *leader };
    }
    moved
}
