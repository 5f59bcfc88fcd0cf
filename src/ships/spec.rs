//! What is fixed about ships.

use crate::Game;
use crate::game::Spec;
use crate::text::Alphabet;

/// The empty cell, then the ships clockwise.
const SYMBOLS: &[u8] = b".>v<^";

pub static SPEC: Spec = Spec {
    name: "ships",
    symbols: SYMBOLS,
    first_piece: None,
    is_one_row: false,
    alphabets: &[
        Alphabet::new(Game::Ships, SYMBOLS, &[".·•⋅⬜", ">→▶►▷➡⇒⮕", "vV↓▼▽⬇⇓∨", "<←◀◄◁⬅⇐", "^↑▲△⬆⇑∧ˆ"]),
        Alphabet::new(Game::Ships, SYMBOLS, &[".·", "Rr", "Dd", "Ll", "Uu"]),
    ],
};
