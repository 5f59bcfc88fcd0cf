//! Turns a path into a run that can be drawn.

use super::distance;
use crate::marbles::WHITE;
use crate::mistakes::Rule;
use crate::teaching::{Leg, LegKind, Run};
use crate::{Game, Grid, Position};

impl Run {
    /// The run that follows `path`, whatever it holds. It is drawn for as long as it stays next to the board.
    pub fn of_path(grid: Grid, path: Vec<Position>) -> Self {
        let is_near = |point: &&Position| {
            (-1..=grid.rows() as i32).contains(&point.row) && (-1..=grid.cols() as i32).contains(&point.col)
        };
        let drawn = &path[..path.iter().take_while(is_near).count()];
        let start = drawn.first().and_then(|&point| grid.cell(point)).unwrap_or(0);
        let mut departures = vec![Self::NEVER; grid.cells().len()];
        let legs = match grid.game() {
            Game::Ships => flights(&grid, drawn, &mut departures),
            Game::Marbles => {
                departures[0] = 0;
                drawn.windows(2).map(|ends| white_move(ends[0], ends[1])).collect()
            }
        };
        Self { path: Some(path), ..Self::of_legs(grid, start, Rule::RIGHT, legs, departures) }
    }
}

fn white_move(from: Position, to: Position) -> Leg {
    let kind = if distance(from, to) > 1 { LegKind::Jump } else { LegKind::Step };
    Leg { from, to, ticks: 1, kind, piece: WHITE, hit: None, leaves: None }
}

/// Joins the seconds that go the same way into one leg, up to a ship that is still there.
fn flights(grid: &Grid, path: &[Position], departures: &mut [u32]) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let mut piece = grid.game().pieces()[0];
    for (time, ends) in (0..).zip(path.windows(2)) {
        let (from, to) = (ends[0], ends[1]);
        let ship_at = |point, departures: &[u32]| {
            grid.cell(point).filter(|&cell| grid.is_start(cell) && departures[cell] == Run::NEVER)
        };
        if let Some(cell) = ship_at(from, departures) {
            (piece, departures[cell]) = (grid.cells()[cell], time);
        }
        let hit = ship_at(to, departures).map(|cell| grid.cells()[cell]);
        let kind = match hit {
            Some(_) => LegKind::Crash,
            None if grid.cell(to).is_none() => LegKind::Exit,
            None => LegKind::Pass,
        };
        let second = Leg { from, to, ticks: 1, kind, piece, hit, leaves: None };
        match legs.last_mut() {
            Some(leg) if leg.kind == LegKind::Pass && leg.pace() == second.pace() => {
                *leg = Leg { from: leg.from, ticks: leg.ticks + 1, ..second };
            }
            _ => legs.push(second),
        }
    }
    legs
}
