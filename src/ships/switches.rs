//! The ways in which the simulator can be made to play wrongly.

use super::Heading;

/// With every switch off, the simulator follows the statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// The first ship's cell is not cleared when it launches.
    pub start_stays: bool,
    /// The cell of a ship that is hit is not cleared.
    pub hit_ships_stay: bool,
    pub heading_kept: bool,
    pub up_down_swapped: bool,
    pub axes_swapped: bool,
    /// Negative rows and columns count from the far side, as in Python.
    pub index_wraps: bool,
    /// Row 0 and column 0 count as outside.
    pub first_line_outside: bool,
}

impl Switches {
    /// The way that a ship flies if it points this way.
    #[inline]
    pub fn steer(self, mut heading: Heading) -> Heading {
        use Heading::{Down, Left, Right, Up};
        if self.up_down_swapped {
            heading = [Left, Right, Down, Up][heading as usize];
        }
        if self.axes_swapped {
            heading = [Up, Down, Left, Right][heading as usize];
        }
        heading
    }
}
