//! The 8×8 grid, and finding runs of three on it.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Pattern, Tile};
use crate::{Notation, ReadError};

/// One of the 64 places, written `a1` (top left) to `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place(u8);

impl Place {
    /// How many rows the board has, and how many columns.
    pub const SIDE: usize = 8;

    /// The place in `row` and `column`, counted from 0 at the top left.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self((row * Self::SIDE + column) as u8))
    }

    /// As [`Self::new`], for a row and a column that are known to be on the board.
    pub(crate) fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < Self::SIDE && column < Self::SIDE);
        Self((row * Self::SIDE + column) as u8)
    }

    /// Every place, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    /// Its column, counted from 0 on the left.
    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// Whether the two places share an edge.
    pub fn is_next_to(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column()) == 1
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Whether it is in `set`, which has one bit for each place, row by row.
    pub(super) fn is_in(self, set: u64) -> bool {
        set >> self.0 & 1 != 0
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl FromStr for Place {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.to_ascii_lowercase().as_bytes() {
            &[column @ b'a'..=b'h', row @ b'1'..=b'8'] => Ok(Self((row - b'1') * 8 + (column - b'a'))),
            _ => Err(ReadError::unreadable(Notation::Place, text)),
        }
    }
}

/// One of the two lines through a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// The horizontal one.
    Row,
    /// The vertical one.
    Column,
}

impl Line {
    pub(super) fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The set of places on this line through `place`.
    pub(super) fn through(self, place: Place) -> u64 {
        match self {
            Self::Row => 0xFF << (place.row() * Place::SIDE),
            Self::Column => 0x0101_0101_0101_0101 << place.column(),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// A tile for each of the 64 places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(super) [Tile; 64]);

impl Board {
    /// Something to overwrite, place by place.
    pub(super) const BLANK: Self = Self([Tile::new(Colour::Red, Pattern::Flat); 64]);

    /// The tile in `place`.
    pub fn tile(&self, place: Place) -> Tile {
        self.0[place.index()]
    }

    pub(super) fn put(&mut self, place: Place, tile: Tile) {
        self.0[place.index()] = tile;
    }

    pub(super) fn swapped(mut self, from: Place, to: Place) -> Self {
        self.0.swap(from.index(), to.index());
        self
    }

    pub(super) fn runs(&self) -> Runs {
        const ROOM_FOR_THREE: u64 = 0x3F3F_3F3F_3F3F_3F3F;
        let mut by_colour = [0_u64; Colour::ALL.len()];
        for (index, tile) in self.0.iter().enumerate() {
            by_colour[tile.colour as usize] |= 1 << index;
        }
        let threes = |step: u32, allowed_starts: u64| {
            by_colour.iter().fold(0, |found, &tiles| {
                let starts = tiles & tiles >> step & tiles >> (2 * step) & allowed_starts;
                found | starts | starts << step | starts << (2 * step)
            })
        };
        Runs { in_rows: threes(1, ROOM_FOR_THREE), in_columns: threes(8, u64::MAX) }
    }

    pub(super) fn has_match(&self) -> bool {
        self.runs().all() != 0
    }

    /// Each swap that makes a match, once, with its upper or left place first.
    pub(super) fn swaps(&self) -> impl Iterator<Item = (Place, Place)> {
        Place::all()
            .flat_map(|from| {
                let (row, column) = (from.row(), from.column());
                [Place::new(row, column + 1), Place::new(row + 1, column)].map(|to| Some((from, to?)))
            })
            .flatten()
            .filter(|&(from, to)| self.swapped(from, to).has_match())
    }

    pub(super) fn has_move(&self) -> bool {
        self.swaps().next().is_some()
    }

    /// Whether `colour` in `place` would make a run with the two tiles left of it or above it.
    pub(super) fn would_end_run(&self, place: Place, colour: Colour) -> bool {
        let follows_two =
            |step: usize| (1..=2_usize).all(|back| self.0[place.index() - back * step].colour == colour);
        (place.column() >= 2 && follows_two(1)) || (place.row() >= 2 && follows_two(Place::SIDE))
    }
}

/// The sets of places that are part of a run of three or more.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    in_rows: u64,
    in_columns: u64,
}

impl Runs {
    pub(super) fn along(self, line: Line) -> u64 {
        match line {
            Line::Row => self.in_rows,
            Line::Column => self.in_columns,
        }
    }

    pub(super) fn all(self) -> u64 {
        self.in_rows | self.in_columns
    }
}
