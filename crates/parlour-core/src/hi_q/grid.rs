//! The words of the board: holes, jumps and sets of pegs.

use std::fmt;
use std::str::FromStr;

use crate::{Notation, ReadError};

/// The 33 holes. Bit `8 × row + column`: the spare bit of each row keeps jumps from wrapping.
pub(super) const BOARD: u64 = 0x001C_1C7F_7F7F_1C1C;

/// One of the 33 holes, written `c1` (top left) to `e7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole(pub(super) u8);

impl Hole {
    /// `d4`, where a perfect game ends.
    pub const CENTRE: Self = Self(27);

    /// The hole in `row` and `column`, counted from 0 at the top left.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < 7 && column < 7).then(|| Self((row * 8 + column) as u8)).filter(|hole| BOARD & hole.bit() != 0)
    }

    /// Every hole, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        Pegs(BOARD).iter()
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> usize {
        usize::from(self.0 / 8)
    }

    /// Its column, counted from 0 on the left.
    pub fn column(self) -> usize {
        usize::from(self.0 % 8)
    }

    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl FromStr for Hole {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.to_ascii_lowercase().as_bytes() {
            &[column @ b'a'..=b'g', row @ b'1'..=b'7'] => {
                Self::new((row - b'1').into(), (column - b'a').into())
            }
            _ => None,
        }
        .ok_or_else(|| ReadError::unreadable(Notation::Hole, text))
    }
}

/// A leap between two holes that are two apart in a row or column, written `d2-d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Jump {
    pub(super) from: Hole,
    pub(super) to: Hole,
}

impl Jump {
    /// The jump between two holes, if they are two apart in a row or column.
    pub fn new(from: Hole, to: Hole) -> Option<Self> {
        let distance = (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
        matches!(distance, (0, 2) | (2, 0)).then_some(Self { from, to })
    }

    /// Where the peg starts.
    pub fn from(self) -> Hole {
        self.from
    }

    /// The hole that is jumped over.
    pub fn over(self) -> Hole {
        Hole(self.from.0.midpoint(self.to.0))
    }

    /// Where the peg lands.
    pub fn to(self) -> Hole {
        self.to
    }

    /// The three holes that the jump changes.
    pub(super) fn bits(self) -> u64 {
        self.from.bit() | self.over().bit() | self.to.bit()
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Jump {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (from, to) = text.split_once('-').ok_or_else(|| ReadError::unreadable(Notation::Jump, text))?;
        Self::new(from.parse()?, to.parse()?)
            .ok_or_else(|| ReadError::unreadable(Notation::StraightJump, text))
    }
}

/// A set of holes that hold pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pegs(pub(super) u64);

impl Pegs {
    /// Whether `hole` is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    /// How many pegs there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The holes, row by row.
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        (0..56).map(Hole).filter(move |&hole| self.contains(hole))
    }
}

impl FromIterator<Hole> for Pegs {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        Self(holes.into_iter().fold(0, |bits, hole| bits | hole.bit()))
    }
}
