//! What is fixed about marbles.

use super::{BLACK, EMPTY, WHITE};
use crate::Game;
use crate::game::Spec;
use crate::text::Alphabet;

const SYMBOLS: &[u8] = &[EMPTY, WHITE, BLACK];

pub static SPEC: Spec = Spec {
    name: "marbles",
    symbols: SYMBOLS,
    first_piece: Some(WHITE),
    is_one_row: true,
    alphabets: &[Alphabet::new(Game::Marbles, SYMBOLS, &["-‐‑−", "Ww○⚪", "Bb●⚫"])],
};
