//! The ships that are still on a board, by cell, as the simulator needs them.

use super::Heading;
use super::neighbours::{EDGE, Port, connect, detach, fleet, owner, reattach};
use crate::Grid;

#[derive(Clone)]
pub(super) struct Sky {
    faced: Vec<u32>,
    /// The port that looks left, for each cell that starts with a ship.
    left_ports: Vec<u32>,
    /// The cell of each ship.
    cells: Vec<u32>,
    /// Whether each cell holds a ship now.
    holds: Vec<bool>,
    /// The cells whose ships are gone, oldest first.
    cleared: Vec<u32>,
}

impl Sky {
    pub fn new(grid: &Grid) -> Self {
        let ships = fleet(grid);
        let mut left_ports = vec![0; grid.cells().len()];
        let mut cells = vec![0; ships.len()];
        for (number, ship) in (1..).zip(&ships[1..]) {
            let cell = ship.row() * grid.cols() + ship.col();
            left_ports[cell] = ship.left_port(number) as u32;
            cells[number] = cell as u32;
        }
        let holds = left_ports.iter().map(|&port| port != 0).collect();
        Self { faced: connect(grid, &ships), left_ports, cells, holds, cleared: Vec::new() }
    }

    pub fn holds(&self, cell: usize) -> bool {
        self.holds[cell]
    }

    pub fn cleared(&self) -> &[u32] {
        &self.cleared
    }

    /// The cell of the ship that the ship in `cell` would hit, or `None` if it would leave the board.
    pub fn target(&self, cell: usize, heading: Heading) -> Option<usize> {
        let hit = self.faced[self.left_ports[cell].index() ^ heading as usize].index();
        (hit != EDGE).then(|| self.cells[owner(hit)] as usize)
    }

    /// Takes the ship in `cell` off the board.
    pub fn remove(&mut self, cell: usize) {
        detach(&mut self.faced, self.left_ports[cell].index());
        self.holds[cell] = false;
        self.cleared.push(cell as u32);
    }

    /// Puts every ship back.
    pub fn restore(&mut self) {
        while let Some(cell) = self.cleared.pop() {
            reattach(&mut self.faced, self.left_ports[cell as usize].index());
            self.holds[cell as usize] = true;
        }
    }
}
