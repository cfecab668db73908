//! The named starts of the English board.

use std::fmt;
use std::str::FromStr;

use super::{HiQ, Hole, Holes};
use crate::ReadError;

/// In the order of the variants of [`Start`].
const NAMES: &[&str] = &["standard", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"];

/// A classic start on the English board, to finish in the centre. Its text form is a name such as `cross`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Start {
    /// Every hole but the centre.
    #[default]
    Standard,
    /// Six pegs.
    Cross,
    /// Nine pegs.
    Plus,
    /// Eleven pegs.
    Fireplace,
    /// Sixteen pegs.
    Pyramid,
    /// Seventeen pegs.
    Arrow,
    /// Twenty-four pegs.
    Diamond,
}

impl Start {
    /// Every named start. Each can be played down to one peg in the centre.
    pub const NAMED: &[Self] = &[
        Self::Standard,
        Self::Cross,
        Self::Plus,
        Self::Fireplace,
        Self::Pyramid,
        Self::Arrow,
        Self::Diamond,
    ];

    /// The pegs of this start.
    pub fn pegs(self) -> Holes {
        // One byte a row, from the top, with column `a` as the lowest bit.
        let rows: [u8; 7] = match self {
            Self::Standard => [0x1C, 0x1C, 0x7F, 0x77, 0x7F, 0x1C, 0x1C],
            Self::Cross => [0, 0x08, 0x1C, 0x08, 0x08, 0, 0],
            Self::Plus => [0, 0x08, 0x08, 0x3E, 0x08, 0x08, 0],
            Self::Fireplace => [0x1C, 0x1C, 0x1C, 0x14, 0, 0, 0],
            Self::Pyramid => [0, 0x08, 0x1C, 0x3E, 0x7F, 0, 0],
            Self::Arrow => [0x08, 0x1C, 0x3E, 0x08, 0x08, 0x1C, 0x1C],
            Self::Diamond => [0x08, 0x1C, 0x3E, 0x77, 0x3E, 0x1C, 0x08],
        };
        Holes((0..7).map(|row| u128::from(rows[row]) << Hole::at(row, 0).index()).sum())
    }
}

impl From<Start> for HiQ {
    fn from(start: Start) -> Self {
        Self::english_to_centre(start.pegs())
    }
}

impl HiQ {
    /// The named start that this position is, if any.
    pub fn named_start(&self) -> Option<Start> {
        Start::NAMED.iter().copied().find(|start| self.is_english_to_centre() && start.pegs() == self.pegs)
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize])
    }
}

impl FromStr for Start {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let named = Self::NAMED.iter().find(|&&start| NAMES[start as usize].eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| ReadError::not_a_choice("start", NAMES, text))
    }
}
