//! The four ways that a ship can point.

/// The way that a ship points. Opposite headings differ in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// `<`
    Left,
    /// `>`
    Right,
    /// `^`
    Up,
    /// `v`
    Down,
}

impl Heading {
    /// The heading that a statement's symbol stands for, or `None` for an empty cell.
    #[inline]
    pub fn of(symbol: u8) -> Option<Self> {
        match symbol {
            b'<' => Some(Self::Left),
            b'>' => Some(Self::Right),
            b'^' => Some(Self::Up),
            b'v' => Some(Self::Down),
            _ => None,
        }
    }

    /// The change of row and column in one second.
    pub fn delta(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// `left`, `right`, `up` or `down`.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}
