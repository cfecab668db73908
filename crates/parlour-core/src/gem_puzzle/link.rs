//! A puzzle as text, and the link `gems=…` that holds it.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::heap::{Heap, cell_at, each_cell};
use super::{Colour, GemPuzzle, Place};
use crate::link::{Fields, Linked};
use crate::{ReadError, ReadErrorKind};

const GAP: char = '.';

/// Why some rows are no puzzle. An unknown letter and a ready-made run are refused as on any Match-3 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeapFault {
    /// There is no gem at all.
    NoGems,
    /// There are more than 8 rows, or more than 8 columns.
    TooLarge,
    /// There are so many gems, which is more than [`GemPuzzle::MOST_GEMS`].
    TooManyGems(u32),
    /// This row, from 1, is not as long as the first.
    UnevenRow(u32),
    /// The gem in this place has a gap under it.
    Floating(Place),
}

impl fmt::Display for HeapFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGems => f.write_str("the puzzle has no gems"),
            Self::TooLarge => f.write_str("the puzzle is too large; the limit is 8 rows and 8 columns"),
            Self::TooManyGems(gems) => {
                write!(f, "the puzzle has {gems} gems, but the limit is {}", GemPuzzle::MOST_GEMS)
            }
            Self::UnevenRow(row) => write!(f, "row {row} is not as long as row 1"),
            Self::Floating(place) => write!(f, "the gem at {place} is floating over a gap"),
        }
    }
}

impl From<HeapFault> for ReadError {
    fn from(fault: HeapFault) -> Self {
        ReadErrorKind::GemHeap(fault).into()
    }
}

impl fmt::Display for GemPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            if row > 0 {
                f.write_char('-')?;
            }
            for column in 0..self.columns {
                f.write_char(self.gem(Place::at(row, column)).map_or(GAP, Colour::initial))?;
            }
        }
        Ok(())
    }
}

impl FromStr for GemPuzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let lengths = text.split('-').map(|row| row.chars().count());
        let (rows, columns) = (lengths.clone().count(), lengths.clone().max().unwrap_or(0));
        if rows.max(columns) > Place::SIDE {
            return Err(HeapFault::TooLarge.into());
        }
        let puzzle = Self { heap: read_gems(text, rows)?, rows, columns };
        // Full stops at the end of a link are taken for a sentence's, so the last row may have lost its last gaps.
        let width = lengths.clone().next().unwrap_or(0);
        let is_uneven = |(index, length)| length > width || length < width && index + 1 < rows;
        if let Some(index) = lengths.enumerate().position(is_uneven) {
            return Err(HeapFault::UnevenRow(index as u32 + 1).into());
        }
        puzzle.check()?;
        Ok(puzzle)
    }
}

fn read_gems(text: &str, rows: usize) -> Result<Heap, ReadError> {
    let mut heap = Heap::default();
    for (row, letters) in text.split('-').enumerate() {
        for (column, letter) in letters.chars().enumerate().filter(|&(_, letter)| letter != GAP) {
            let colour = Colour::from_initial(letter);
            let unknown = ReadErrorKind::BoardLetter { letter, place: Place::at(row, column) };
            heap.put(cell_at(column, rows - 1 - row), colour.ok_or(unknown)?);
        }
    }
    Ok(heap)
}

impl GemPuzzle {
    fn check(&self) -> Result<(), ReadError> {
        let first_of = |cells| each_cell(cells).map(|cell| self.place_of(cell)).min();
        match (self.gem_count(), first_of(self.heap.floating()), first_of(self.heap.runs())) {
            (0, ..) => Err(HeapFault::NoGems.into()),
            (gems, ..) if gems > Self::MOST_GEMS => Err(HeapFault::TooManyGems(gems).into()),
            (_, Some(place), _) => Err(HeapFault::Floating(place).into()),
            (_, _, Some(place)) => Err(ReadErrorKind::BoardHasMatch { place }.into()),
            _ => Ok(()),
        }
    }
}

impl Linked<Self> for GemPuzzle {
    const MOVE_SEPARATOR: Option<char> = Some(',');

    fn read_setup(fields: &mut Fields) -> Result<Self, ReadError> {
        fields.take("gems").unwrap_or_default().parse()
    }

    fn write_setup(start: &Self) -> Vec<(&'static str, String)> {
        vec![("gems", start.to_string())]
    }
}
