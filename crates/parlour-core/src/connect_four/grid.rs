//! The parts of the board: colours, columns and cells.

use std::fmt;
use std::str::FromStr;

use crate::{Notation, ReadError};

/// The colour of a player's tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Player one.
    #[default]
    Red,
    /// Player two.
    Black,
}

impl Colour {
    /// The opponent's colour.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "red",
            Self::Black => "black",
        })
    }
}

/// One of the seven columns, and so a move. Its text form is a digit from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Column(u8);

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column at `index`, counted from 0 on the left.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// Its place, counted from 0 on the left.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its label on the board, `A` to `G`.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

impl FromStr for Column {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.as_bytes() {
            &[digit @ b'1'..=b'7'] => Ok(Self(digit - b'1')),
            _ => Err(ReadError::unreadable(Notation::Column, text)),
        }
    }
}

/// One of the 42 cells, written `A1` (bottom left) to `G6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// How many cells a column has.
    pub const ROWS: usize = 6;

    /// The cell of `column` in `row`, counted from 0 at the bottom.
    pub fn new(column: Column, row: usize) -> Option<Self> {
        (row < Self::ROWS).then_some(Self { column, row: row as u8 })
    }

    /// Every cell, column by column, from the bottom up.
    pub fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().flat_map(|column| (0..6).map(move |row| Self { column, row }))
    }

    /// Its column.
    pub fn column(self) -> Column {
        self.column
    }

    /// Its row, counted from 0 at the bottom.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// Its bit in a bitboard. Each column takes seven bits; the spare one keeps lines from wrapping.
    pub(super) fn bit(self) -> u64 {
        1 << (self.column.0 * 7 + self.row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column.letter(), self.row + 1)
    }
}
