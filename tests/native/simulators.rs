//! The iterators, the solver and the timeline against the oracle.

use crate::oracle;
use crate::support::{Dice, rows, shape};
use ships_and_marbles::marbles::{self, Ending};
use ships_and_marbles::ships::{self, Outcome, Share, Solution, Solver};
use ships_and_marbles::{Game, Moment, Timeline};

#[test]
fn flights_match_a_cell_by_cell_scan() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let Ok(board) = ships::Board::try_from(dice.board(Game::Ships, 9)) else { continue };
        for start in board.grid().starts() {
            let place = board.grid().position(start);
            let flights: Vec<_> = board.flights(place.row, place.col).unwrap().collect();
            let plain: Vec<_> = (flights.iter())
                .map(|flight| {
                    ((flight.from.row, flight.from.col), (flight.to.row, flight.to.col), flight.seconds)
                })
                .collect();
            assert_eq!(plain, oracle::flights(board.grid(), start), "{}", rows(board.grid()));
            let exit = flights.iter().position(|flight| flight.outcome == Outcome::Exit);
            assert_eq!(exit, Some(flights.len() - 1));
        }
    }
}

#[test]
fn every_start_is_scored_once_and_rightly_however_the_work_is_split() {
    let mut dice = Dice::new(2);
    for round in 0..3000 {
        let grid = dice.board(Game::Ships, if round % 30 == 0 { 40 } else { 10 });
        let (count, budget) = (1 + dice.below(5), dice.pick(&[1, 7, 100, usize::MAX]));
        let mut scores = Vec::new();
        for index in 0..count {
            let mut solver = Solver::new(&grid, Share { index, count });
            while !solver.advance(budget, &mut scores) {}
        }
        let mut found: Vec<_> =
            scores.iter().map(|score| (score.cell as usize, score.seconds, score.ships)).collect();
        found.sort_unstable();
        let score = |start| {
            let game = oracle::flights(&grid, start);
            (start, oracle::seconds(&game), game.len() as u32)
        };
        assert_eq!(found, grid.starts().map(score).collect::<Vec<_>>(), "{}", rows(&grid));
    }
}

#[test]
fn each_size_of_the_solvers_tables_agrees_on_sampled_starts() {
    let mut dice = Dice::new(3);
    // The sizes change at 1,024, 16,384 and 65,536 ships. These full boards lie on both sides of each.
    for (height, width) in
        [(31, 33), (32, 32), (127, 129), (128, 128), (15, 4369), (16, 4096), (260, 260), (20, 5000)]
    {
        let grid = shape("random", height, width);
        let solution = Solution::of(&grid);
        for _ in 0..100 {
            let start = dice.below(grid.cells().len());
            assert_eq!(solution.durations()[start], oracle::seconds(&oracle::flights(&grid, start)));
        }
    }
}

#[test]
fn the_deepest_and_the_longest_games_overflow_nothing() {
    let solve = || (Solution::of(&shape("snake", 500, 500)), Solution::of(&shape("facing row", 1, 5000)));
    let (snake, row) =
        std::thread::Builder::new().stack_size(512 * 1024).spawn(solve).unwrap().join().unwrap();
    assert_eq!((snake.longest(), snake.most_ships()), (250_000, 250_000));
    assert_eq!(row.longest(), 5000 * 5001 / 2);
    assert_eq!(row.best_starts().collect::<Vec<_>>(), [2499, 2500]);
}

#[test]
fn a_start_needs_a_ship_on_the_board() {
    let board: ships::Board = ">.<".parse().unwrap();
    let refusal = |row, col| board.flights(row, col).err().unwrap().to_string();
    assert_eq!(refusal(0, 1), "There is no ship at (0,1).");
    for (row, col) in [(0, 3), (1, 0), (-1, 0), (i32::MAX, i32::MIN)] {
        assert!(refusal(row, col).contains("outside the board"));
    }
}

#[test]
fn marbles_match_rewriting_the_row() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let board = marbles::Board::try_from(dice.board(Game::Marbles, 30)).unwrap();
        let row = oracle::result(board.grid(), "");
        assert_eq!(board.play(), row);
        assert_eq!(board.moves().last().map_or(0, |last| last.to), row.find('W').unwrap());
        let ending = match row.split_once('W').unwrap().1 {
            "" => Ending::LastCell,
            "B" => Ending::BlackInLastCell,
            _ => Ending::TwoBlacks,
        };
        assert_eq!(board.moves().ending(), ending);
    }
}

#[test]
fn seeking_matches_walking_the_steps() {
    let mut dice = Dice::new(5);
    for _ in 0..200 {
        let Ok(board) = ships::Board::try_from(dice.board(Game::Ships, 9)) else { continue };
        let start = board.grid().position(board.solve().best_starts().next().unwrap());
        let timeline: Timeline<_> = board.flights(start.row, start.col).unwrap().collect();
        let mut time = 0.0;
        for (step, flight) in timeline.steps().iter().enumerate() {
            for halves in 1..=2 * flight.seconds {
                time += 0.5;
                assert_eq!(timeline.seek(time), Some(Moment { step, elapsed: f64::from(halves) / 2.0 }));
            }
        }
        assert_eq!(time, f64::from(timeline.length()));
        assert_eq!(timeline.seek(f64::INFINITY), timeline.seek(time));
        for before in [0.0, -1.0, f64::NAN] {
            assert_eq!(timeline.seek(before), Some(Moment { step: 0, elapsed: 0.0 }));
        }
    }
}
