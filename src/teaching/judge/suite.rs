//! The boards on which every program is tried, in the packed form that a harness carries.
//!
//! A row of marbles is written out. A board of ships is its rows, its columns and some symbols: all its
//! cells, or else an alphabet from which [`drawn`] picks them.
//!
//! The order matters, because a harness cannot go on after a hang or a hard crash. Boards on which no
//! known mistake does either come first, so that there is evidence by then.

use crate::{Game, Grid};

/// In the first group no game reaches a cell twice. It ends with the first board again, which exposes
/// what a program keeps between calls. In the second, a game loops only if the first ship stays too.
/// Boards at the limits are sparse, so that a plain program is checked in a moment.
const SHIPS: &str = "\
    1 1 > 1 1 < 1 1 ^ 1 1 v 1 3 >.. 1 3 ..< 3 1 v.. 3 1 ..^ 1 2 >> 1 3 <.< 2 1 vv 3 1 ^.^ 2 2 >v.. 2 2 ..^< \
    2 2 .<.^ 2 3 v..>.^ 3 2 v<..>. 1 4 .<>. 1 10 >.......>. 3 3 .^.<.>.v. 3 3 ....>.... 3 3 >.v...^.v \
    4 4 >..v.>...^.<.... 3 4 >v. 4 3 <^. 5 5 <v. 2 7 >^. 7 2 <v. 6 9 >^.. 8 8 <^ 3 50 >v... 50 3 <^... \
    7 4 .^>v< 5 6 <.>.v^ 6 6 <>.^v. 6 5 >..v^< 7 7 ><^.v 1 1 > \
    1 2 >< 2 2 >v^< 3 1 v.^ 1 5 .>.<. 3 3 >.v...^.< 5 3 v^<> 7 5 v^><. 6 7 .<.v>^ \
    1 3 >>< 1 3 ><< 4 1 vv^^ 2 3 >v<.^. 1 8 >>>><<<< 5 6 vv.^>>.^.<>.>>.^>v.^v>..^^...< \
    2 4 <>^v 4 2 <>^v 3 3 <>^v 3 5 <>^v. 5 3 <>^v. 4 4 <>^v 4 4 <>^v.. 4 6 <>^v 6 4 <>^v. 5 5 <>^v 6 6 <>^v.. \
    5 8 <>^v... 9 4 <>^v 7 7 <>^v 8 11 <>^v. 10 10 <>^v.... 1 13 <>. 12 1 ^v 16 16 <>^v \
    21 15 ...v<.^.v<...<>.>..^...^v<...v<^v..^v^.^v.>.^..<.^^>.v<><..v.v.>.<^..vv^<<...^^.>^>.^<<>>..<v<v^v.^<^v>..\
    .>v>.v^<..<v..^^>.<.v.v.v^<..>^>..>vv>><v.v....>v^...<^....>>..^>.^<.^<^.v...<..^^..vv.^.>v><v^..><...>.^\
    ..>^>^..v...<v.^...^.<v..v<^..>.<v^.^v^^>>.v.v.^..^.<.<>.<<..^.v><..<<...^.<.vv.v<>^.>.^..<><...>^...^.>v \
    50 1 v^ 1 50 >>>>>>>>>>>>>>>>>>>>>>>>><<<<<<<<<<<<<<<<<<<<<<<<< \
    50 50 <>^v..................................................";

/// Every row of up to five cells, the statement's examples, and long rows. Those that end in a black
/// marble come last, and the first row is asked again before them.
const MARBLES: &str = "\
    W W- W-- WB- W--- W-B- WB-- WBB- W---- W--B- W-B-- W-BB- WB--- WB-B- WBB-- WBBB- \
    WB-BB- WBB-B- W---B- W---BB- W-----B-- WBBBB- WB-B-B- WBB-BB- W--BB--- W-BB-B-- WB--B-B--- W-B--B---BB- W-BB-------BB- \
    W-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B- W-B-B-B-B-B-B-B-B-------B-B-B-B-B-B-B------BBB-B- \
    W-B-B-B-B-B-B-B-B-----B-B-B-B-B-B-B--------BB-B- W-B-B-B-B-B-B-B-B------B-B-B-B-B-B-B-------B-B- \
    W-B-B-B-B-B-B-B-B-----B-B-B-BBB-B-B-------BBB-B- W-B-B-B-B-B-B--------B-B-B-B-B-B-B-----BBB-B--- \
    W------------------------------------------------- W \
    WB W-B WBB W--B WB-B W-BB WBBB W---B W--BB W-B-B W-BBB WB--B WB-BB WBB-B WBBBB WB-B-B W--B---B \
    W-B-B-B-B-B-B-B-B------B-B-B-B-B-B-B-------BBB--B WB-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B-B";

/// The suite as words between single spaces.
pub fn packed(game: Game) -> &'static str {
    match game {
        Game::Ships => SHIPS,
        Game::Marbles => MARBLES,
    }
}

/// The boards of a game's suite, in order.
pub fn suite(game: Game) -> Vec<Grid> {
    let mut words = packed(game).split(' ');
    let next_board = || {
        if game.is_one_row() {
            let row = words.next()?;
            return Grid::new(game, row.len(), row.into()).ok();
        }
        let (rows, cols) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let symbols = words.next()?.as_bytes();
        let cells = if symbols.len() == rows * cols { symbols.into() } else { drawn(rows, cols, symbols) };
        Grid::new(game, cols, cells).ok()
    };
    std::iter::from_fn(next_board).collect()
}

/// Every harness has this generator too. Its numbers are small enough for any language's integers.
fn drawn(rows: usize, cols: usize, alphabet: &[u8]) -> Vec<u8> {
    let mut number = 99 * rows + cols;
    let mut draw = || {
        number = number * 75 % 65537;
        alphabet[number % alphabet.len()]
    };
    (0..rows * cols).map(|_| draw()).collect()
}

/// Such as `ships-417`. It changes with the suite, so that an older harness's output is never misread.
pub fn tag(game: Game) -> String {
    let hash = packed(game).bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 9973);
    format!("{}-{hash}", game.name())
}
