//! Holes, and sets of them.

use std::fmt;
use std::str::FromStr;

use crate::{Notation, ReadError};

/// The most rows, and the most columns, that a board can have.
pub(super) const SIDE: usize = 9;
/// A hole is bit `STRIDE × row + column` of a set. The spare bit of each row keeps jumps from wrapping.
pub(super) const STRIDE: usize = SIDE + 1;
/// The length of an array that has an item for every hole.
pub(super) const INDICES: usize = SIDE * STRIDE;

/// A place for a hole in a square of 9 by 9, written `a1` (top left) to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole(pub(super) u8);

impl Hole {
    /// The hole in `row` and `column`, counted from 0 at the top left.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self::at(row, column))
    }

    /// Like [`new`](Self::new), for a place that is known to be in the square.
    pub(super) const fn at(row: usize, column: usize) -> Self {
        Self((row * STRIDE + column) as u8)
    }

    /// The hole with a name that is known to be right, such as `d4`.
    pub(super) fn named([column, row]: [u8; 2]) -> Self {
        Self::at((row - b'1').into(), (column - b'a').into())
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// Its column, counted from 0 on the left.
    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    /// Whether the two are an even number of rows and of columns apart, as all the holes on one peg's way are.
    pub(super) fn can_travel_to(self, other: Self) -> bool {
        (self.row() % 2, self.column() % 2) == (other.row() % 2, other.column() % 2)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn bit(self) -> u128 {
        1 << self.0
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hole {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.to_ascii_lowercase().as_bytes() {
            &[column @ b'a'..=b'i', row @ b'1'..=b'9'] => Ok(Self::named([column, row])),
            _ => Err(ReadError::unreadable(Notation::Hole, text)),
        }
    }
}

/// A set of holes, such as those of a board or those that hold pegs.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes(pub(super) u128);

impl Holes {
    /// Whether `hole` is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    /// How many holes there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The holes, row by row.
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let hole = (rest != 0).then(|| Hole(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(hole)
        })
    }

    /// This set and `hole`.
    #[must_use]
    pub fn with(self, hole: Hole) -> Self {
        Self(self.0 | hole.bit())
    }

    /// This set, less `hole`.
    #[must_use]
    pub fn without(self, hole: Hole) -> Self {
        Self(self.0 & !hole.bit())
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::default(), Self::with)
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
