//! Seeded inputs for the property tests.

use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use ships_and_marbles::generate::{self, Recipe};
use ships_and_marbles::{Game, Grid, text};

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Mostly random boards of any density, and now and then one of the shapes.
    pub fn board(&mut self, game: Game, side: usize) -> Grid {
        let shapes: Vec<_> = generate::shapes(game).collect();
        let shape = if self.below(3) == 0 { self.pick(&shapes) } else { "random" };
        let (rows, cols) = (1 + self.below(side), 1 + self.below(side));
        let recipe = Recipe { rows, cols, density: self.below(110) as u32, seed: self.0.next_u32() };
        generate::board(game, shape, recipe).unwrap()
    }

    pub fn any_board(&mut self, side: usize) -> Grid {
        let game = self.pick(&Game::ALL);
        self.board(game, side)
    }
}

pub fn grid(text: &str) -> Grid {
    text::read(text).unwrap_or_else(|error| panic!("{text:?} was refused: {error}")).grid
}

pub fn rows(grid: &Grid) -> String {
    text::write(grid, text::Form::Rows)
}

pub fn shape(name: &str, rows: usize, cols: usize) -> Grid {
    generate::board(Game::Ships, name, Recipe { rows, cols, density: 100, seed: 1 }).unwrap()
}
