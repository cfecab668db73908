//! The cells of a board of up to 9×9.

use std::fmt;
use std::str::FromStr;

use super::LinkFault;
use super::bits::{Bits, STRIDE};
use crate::ReadError;
use crate::error::excerpt;

/// One cell, written `a1` (top left) to `i9`. Cells sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The most rows that a board can have, and the most columns.
    pub const SIDE: usize = 9;

    /// The cell in `row` and `column`, counted from 0 at the top left.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self((row * STRIDE + column) as u8))
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> usize {
        usize::from(self.0) / STRIDE
    }

    /// Its column, counted from 0 on the left.
    pub fn column(self) -> usize {
        usize::from(self.0) % STRIDE
    }

    /// Whether the two cells share an edge.
    pub fn is_next_to(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column()) == 1
    }

    pub(super) fn bit(self) -> Bits {
        1 << self.0
    }

    pub(super) fn is_in(self, set: Bits) -> bool {
        set & self.bit() != 0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), self.row() + 1)
    }
}

impl FromStr for Cell {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text.to_ascii_lowercase().as_bytes() {
            &[column @ b'a'..=b'i', row @ b'1'..=b'9'] => {
                Ok(Self((row - b'1') * STRIDE as u8 + (column - b'a')))
            }
            _ => Err(LinkFault::NotACell { text: excerpt(text) }.into()),
        }
    }
}
