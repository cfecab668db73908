//! What every board needs: a grid that screen readers understand, pointer and key input, and motion.

mod echo;
pub mod gesture;
mod grid;
pub mod keys;
mod pointer;
pub mod sparks;
pub mod tween;

pub use echo::EchoFilter;
pub use gesture::Gesture;
pub use grid::{Grid, Input, Shape};

/// A cell of a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Spot {
    /// The next spot in a direction. It may lie beyond the right or bottom edge.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let Self { row, column } = self;
        Some(match direction {
            Direction::Up => Self { row: row.checked_sub(1)?, column },
            Direction::Down => Self { row: row + 1, column },
            Direction::Left => Self { row, column: column.checked_sub(1)? },
            Direction::Right => Self { row, column: column + 1 },
        })
    }

    /// How far `other` is from here, in cells across and down.
    pub fn offset_to(self, other: Self) -> (f64, f64) {
        (other.column as f64 - self.column as f64, other.row as f64 - self.row as f64)
    }
}
