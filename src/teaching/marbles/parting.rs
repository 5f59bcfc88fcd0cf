//! Says why a wrong game of marbles leaves the right one.

use super::play::white_at;
use super::sentences::ending;
use crate::mistakes::Mistake;
use crate::teaching::Run;

pub fn reason(right: &Run, wrong: &Run, step: usize) -> String {
    let black = white_at(wrong, step as f64) + 1;
    match wrong.mistake {
        Some(Mistake::Captures) => {
            format!("The marble in cell {black} should stay. Here the jump removes it.")
        }
        Some(Mistake::JumpsARun) => format!("{} Here it jumps them all.", ending(right)),
        _ => format!("{} Here it jumps that marble and leaves the board.", ending(right)),
    }
}
