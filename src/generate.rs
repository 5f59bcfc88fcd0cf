//! Random boards and instructive shapes. A seed gives the same board on every machine.

use crate::error::refuse;
use crate::{Game, Grid, Result, marbles, ships};
use rand_core::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

/// What a generator is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The height. A shape or a game of one row ignores it.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// The percentage of cells that hold a piece, on a random board.
    pub density: u32,
    /// Decides every random choice.
    pub seed: u32,
}

/// A named kind of board.
pub(crate) struct Shape {
    pub name: &'static str,
    pub is_one_row: bool,
    /// The symbol for a row and column, given a random number.
    pub symbol_at: fn(Recipe, usize, usize, u32) -> u8,
}

fn shapes_of(game: Game) -> &'static [Shape] {
    match game {
        Game::Ships => ships::SHAPES,
        Game::Marbles => marbles::SHAPES,
    }
}

/// The names that [`board`] takes for a game.
pub fn shapes(game: Game) -> impl Iterator<Item = &'static str> {
    std::iter::once("random").chain(shapes_of(game).iter().map(|shape| shape.name))
}

/// Makes a board of one of the game's [`shapes`].
///
/// ```
/// use ships_and_marbles::{Game, generate::{self, Recipe}};
///
/// let recipe = Recipe { rows: 1, cols: 6, density: 100, seed: 1 };
/// assert_eq!(generate::board(Game::Ships, "facing row", recipe)?.cells(), b">>><<<");
/// # Ok::<(), ships_and_marbles::Error>(())
/// ```
pub fn board(game: Game, shape: &str, recipe: Recipe) -> Result<Grid> {
    let mut numbers = SplitMix64::seed_from_u64(recipe.seed.into());
    if shape == "random" {
        let (pieces, empty) = (game.pieces(), game.empty());
        return Grid::build(game, (recipe.rows, recipe.cols), &mut |_, _| {
            let roll = numbers.next_u32();
            if roll % 100 < recipe.density { pieces[roll as usize / 100 % pieces.len()] } else { empty }
        });
    }
    let Some(shape) = shapes_of(game).iter().find(|known| known.name == shape) else {
        refuse!(UnknownShape);
    };
    let size = (if shape.is_one_row { 1 } else { recipe.rows }, recipe.cols);
    Grid::build(game, size, &mut |row, col| (shape.symbol_at)(recipe, row, col, numbers.next_u32()))
}
