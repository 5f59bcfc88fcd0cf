//! The longest board of a size, by exhaustive search.
//!
//! The search plays one game, and decides each cell when a ship first reaches it. An empty cell
//! delays a ship just as a ship of the same heading does, so only the four headings are tried.
//! A line of play is dropped once it could not win even if every flight left were as long as can be.

use crate::ships::Heading;
use crate::{Game, Grid};

/// The size of the largest board that is searched. The work doubles with about every cell.
pub const MAX_CELLS: usize = 20;

const SYMBOLS: [u8; 4] = *b"<>^v";

/// A ship in the line of play.
#[derive(Clone, Copy)]
struct Launch {
    cell: usize,
    /// How many of the [`SYMBOLS`] it has been given. The last of them is its current one.
    tried: usize,
    /// The cells that no ship has reached yet, one bit each.
    undecided: u32,
    /// The time at which it launches.
    time: u32,
    /// The most seconds that the game could still last.
    hope: u32,
}

/// A search for the board of ships on which a game lasts longest. It can be paused at any point.
///
/// ```
/// use ships_and_marbles::teaching::challenge::Search;
///
/// let mut search = Search::new(4, 4).unwrap();
/// while !search.advance(1000) {}
/// assert_eq!(search.seconds(), 34);
/// ```
pub struct Search {
    /// The longest board so far.
    board: Grid,
    seconds: u32,
    /// For each cell, the longest flight from it that could end in a crash.
    reach: Vec<u32>,
    /// The starts that are left. Mirror images need no search, so they lie in one quarter.
    starts: Vec<usize>,
    line: Vec<Launch>,
}

impl Search {
    /// `None` unless the size has from 1 to [`MAX_CELLS`] cells.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        let cells = rows.checked_mul(cols).filter(|&cells| cells <= MAX_CELLS)?;
        let board = Grid::new(Game::Ships, cols, vec![Game::Ships.empty(); cells]).ok()?;
        let farthest = |index: usize, size: usize| index.max(size - 1 - index) as u32;
        let reach = (0..cells).map(|cell| farthest(cell / cols, rows).max(farthest(cell % cols, cols)));
        let starts = (0..cells).filter(|cell| 2 * (cell / cols) < rows && 2 * (cell % cols) < cols);
        Some(Self { board, seconds: 0, reach: reach.collect(), starts: starts.collect(), line: Vec::new() })
    }

    /// Tries at most this many more flights, and tells whether the search is over.
    pub fn advance(&mut self, flights: usize) -> bool {
        for _ in 0..flights {
            match self.line.last_mut() {
                Some(launch) if launch.tried < SYMBOLS.len() && launch.time + launch.hope > self.seconds => {
                    launch.tried += 1;
                    let launch = *launch;
                    self.fly(launch);
                }
                Some(_) => drop(self.line.pop()),
                None => match self.starts.pop() {
                    Some(start) => self.begin(start),
                    None => return true,
                },
            }
        }
        false
    }

    /// The longest game so far. Once the search is over, no board of this size has a longer one.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// A board whose longest game lasts at least [`Self::seconds`].
    pub fn board(&self) -> &Grid {
        &self.board
    }

    fn begin(&mut self, cell: usize) {
        let every_cell = (1 << self.reach.len()) - 1;
        // The last flight crosses the edge, so it may last a second longer than a crash.
        let hope = self.reach.iter().sum::<u32>() + 1;
        self.line.push(Launch { cell, tried: 0, undecided: every_cell ^ (1 << cell), time: 0, hope });
    }

    fn fly(&mut self, Launch { cell, tried, undecided, mut time, hope }: Launch) {
        let way = Heading::of(SYMBOLS[tried - 1]).map_or((0, 0), Heading::delta);
        let mut at = self.board.position(cell);
        loop {
            at = at.moved(way, 1);
            time += 1;
            match self.board.cell(at) {
                Some(hit) if undecided & (1 << hit) != 0 => {
                    let (undecided, hope) = (undecided ^ (1 << hit), hope - self.reach[cell]);
                    return self.line.push(Launch { cell: hit, tried: 0, undecided, time, hope });
                }
                Some(_) => {}
                None => return self.finish(time),
            }
        }
    }

    /// Keeps the board of the line of play, if its game is the longest so far.
    fn finish(&mut self, seconds: u32) {
        if seconds <= self.seconds {
            return;
        }
        let mut cells = vec![Game::Ships.empty(); self.reach.len()];
        for launch in &self.line {
            cells[launch.cell] = SYMBOLS[launch.tried - 1];
        }
        if let Ok(board) = Grid::new(Game::Ships, self.board.cols(), cells) {
            (self.board, self.seconds) = (board, seconds);
        }
    }
}
