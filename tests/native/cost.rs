//! The counts of work and the neighbour links, against both methods written out with counters.

use crate::support::{Dice, shape};
use ships_and_marbles::generate::{self, Recipe};
use ships_and_marbles::teaching::cost::{Cost, DENSITY, RANDOM_BOARDS};
use ships_and_marbles::teaching::{NeighbourLink, Run};
use ships_and_marbles::{Game, Grid, Position};
use std::collections::{HashMap, HashSet};

type Place = (i32, i32);
type Ships = HashMap<Place, usize>;

/// Left, right, up and down, so that `way ^ 1` is the opposite.
const WAYS: [Place; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

fn place(Position { row, col }: Position) -> Place {
    (row, col)
}

fn ships(grid: &Grid) -> Ships {
    let way = |cell: usize| b"<>^v".iter().position(|&symbol| symbol == grid.cells()[cell]).unwrap();
    grid.starts().map(|cell| (place(grid.position(cell)), way(cell))).collect()
}

/// The nearest ship one way, or the first place outside. Every place that it looks at is counted.
fn scan(grid: &Grid, ships: &Ships, (mut row, mut col): Place, way: usize, scans: &mut u64) -> Place {
    loop {
        (row, col) = (row + WAYS[way].0, col + WAYS[way].1);
        *scans += 1;
        if ships.contains_key(&(row, col)) || grid.cell(Position { row, col }).is_none() {
            return (row, col);
        }
    }
}

/// Four doubly linked lists through the resting ships.
#[derive(Clone)]
struct Lists(HashMap<Place, [Place; 4]>);

impl Lists {
    fn new(grid: &Grid, ships: &Ships) -> Self {
        let around = |at| [0, 1, 2, 3].map(|way| scan(grid, ships, at, way, &mut 0));
        Self(ships.keys().map(|&at| (at, around(at))).collect())
    }

    fn unlink(&mut self, at: Place) -> Option<[Place; 4]> {
        let around = self.0.remove(&at)?;
        for way in 0..4 {
            if let Some(neighbour) = self.0.get_mut(&around[way]) {
                neighbour[way ^ 1] = around[way ^ 1];
            }
        }
        Some(around)
    }

    fn links(&self) -> HashSet<(Place, Place)> {
        let of_ship =
            |(&at, around): (&Place, &[Place; 4])| around.map(|other| (at.min(other), at.max(other)));
        self.0.iter().flat_map(of_ship).collect()
    }
}

fn counted(grid: &Grid) -> Cost {
    let (intact, mut cost) = (ships(grid), Cost::default());
    let linked = Lists::new(grid, &intact);
    for &start in intact.keys() {
        let (mut resting, mut at) = (intact.clone(), start);
        while let Some(way) = resting.remove(&at) {
            at = scan(grid, &resting, at, way, &mut cost.scans);
        }
        let (mut lists, mut at) = (linked.clone(), start);
        while let Some(around) = lists.unlink(at) {
            at = around[intact[&at]];
            cost.hops += 1;
        }
    }
    cost
}

#[test]
fn the_cost_is_what_both_methods_count() {
    let mut dice = Dice::new(131);
    for _ in 0..300 {
        let board = dice.board(Game::Ships, 10);
        assert_eq!(Cost::of(&board), counted(&board), "{board:?}");
    }
}

#[test]
fn the_plotted_costs_are_those_of_real_boards() {
    assert_eq!(Cost::of_facing_row(4), Ok(Cost { scans: 30, hops: 14 }));
    assert_eq!(Cost::of_facing_row(64), Ok(counted(&shape("facing row", 1, 64))));
    let random = |seed| {
        let recipe = Recipe { rows: 8, cols: 8, density: DENSITY, seed };
        counted(&generate::board(Game::Ships, "random", recipe).unwrap())
    };
    let costs: Vec<_> = (0..RANDOM_BOARDS).map(random).collect();
    let mean = |count: fn(&Cost) -> u64| {
        (costs.iter().map(count).sum::<u64>() as f64 / f64::from(RANDOM_BOARDS)).round() as u64
    };
    let expected = Cost { scans: mean(|cost| cost.scans), hops: mean(|cost| cost.hops) };
    assert_eq!(Cost::of_random_boards(8), Ok(expected));
}

#[test]
fn links_close_over_each_ship_as_it_launches() {
    let mut dice = Dice::new(132);
    let ends = |link: &NeighbourLink| (place(link.from), place(link.to));
    for _ in 0..200 {
        let board = dice.board(Game::Ships, 7);
        let Some(start) = board.starts().last() else { continue };
        let run = Run::new(board.clone(), start, None).unwrap();
        let mut lists = Lists::new(&board, &ships(&board));
        for (step, leg) in run.timeline().steps().iter().enumerate() {
            let launch = run.timeline().begin(step);
            let before = run.neighbour_links(launch.into(), -9..9, -9..9);
            assert_eq!(before.iter().map(ends).collect::<HashSet<_>>(), lists.links());
            assert_eq!(before.len(), lists.links().len());

            let old = lists.links();
            lists.unlink(place(leg.from));
            let after = run.neighbour_links(f64::from(launch) + 0.5, -9..9, -9..9);
            let closed = after.iter().filter(|link| link.closed_over == Some((leg.from, launch)));
            assert_eq!(closed.map(ends).collect::<HashSet<_>>(), &lists.links() - &old);
        }
    }
}

#[test]
fn a_window_gets_the_whole_of_each_link_that_reaches_into_it() {
    let mut dice = Dice::new(133);
    for _ in 0..200 {
        let board = dice.board(Game::Ships, 9);
        let Some(start) = board.starts().next() else { continue };
        let run = Run::new(board.clone(), start, None).unwrap();
        let (row, col) = place(board.position(dice.below(board.cells().len())));
        let mut all = run.neighbour_links(4.5, 0..9, 0..9);
        all.retain(|NeighbourLink { from, to, .. }| {
            (from.row..=to.row).contains(&row) && (from.col..=to.col).contains(&col)
        });
        assert_eq!(run.neighbour_links(4.5, row..row + 1, col..col + 1), all);
    }
}
