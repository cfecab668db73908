//! Turns pointers and keys into what a player means on a board.

mod cursor;
mod gesture;
mod guard;
mod keys;
mod shape;

pub use self::cursor::{Action, Cursor};
pub use self::gesture::{Drag, Gesture};
pub use self::guard::{Guard, Press};
pub use self::keys::{Focus, Key, Keymap, Stroke};
pub use self::shape::{Direction, Rectangle, Shape, Spot};

/// What the browser reports from a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer {
        id: i32,
        event: Pointer,
    },
    /// A click on a cell. It follows a pointer's tap, or stands alone for a screen reader or voice control.
    Click(Spot),
    Key(Key),
    /// Something calls any press off: another button, a resize, or the window losing the focus.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down(Point),
    Move(Point),
    Up(Point),
    Leave,
    Cancel,
}

impl Pointer {
    fn point(self) -> Option<Point> {
        match self {
            Self::Down(point) | Self::Move(point) | Self::Up(point) => Some(point),
            Self::Leave | Self::Cancel => None,
        }
    }
}

/// Where a pointer is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Across and down the window.
    pub pixels: (f64, f64),
    /// Across and down from the grid's top left corner, in cells.
    pub cells: (f64, f64),
    /// The width of a cell.
    pub cell_pixels: f64,
}
