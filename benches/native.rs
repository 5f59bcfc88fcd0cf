//! Times the crate on the board in standard input, for `npm run bench`.
//! Prints the milliseconds of reading, iterating, link packing and solving.

use ships_and_marbles::{link, ships::Board};
use std::hint::black_box;
use std::io::{read_to_string, stdin};
use std::time::Instant;

fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let (began, mut best) = (Instant::now(), f64::INFINITY);
    while began.elapsed().as_millis() < 200 {
        let round = Instant::now();
        black_box(work());
        best = best.min(round.elapsed().as_secs_f64() * 1000.0);
    }
    best
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = read_to_string(stdin())?;
    let board: Board = text.parse()?;
    let start = board.grid().position(board.solve().best_starts().next().unwrap_or_default());
    let times = [
        fastest(|| text.parse::<Board>()),
        fastest(|| board.flights(start.row, start.col).map(Iterator::count)),
        fastest(|| link::pack(board.grid(), "")),
        fastest(|| board.solve()),
    ];
    println!("{}", times.map(|time| time.to_string()).join(" "));
    Ok(())
}
