//! The positions that a game can start from.

use std::fmt;
use std::str::FromStr;

use super::grid::BOARD;
use super::{Hole, Pegs};
use crate::{ReadError, ReadErrorKind};

/// Where the pegs stand before the first jump. Its text form is a name such as `cross`, or a list of
/// holes such as `d2,d3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// Any other pegs, such as a puzzle's.
    Custom(Pegs),
}

impl Start {
    /// The starts that have a name. Each can be played down to one peg in the centre.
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
    pub fn pegs(self) -> Pegs {
        // One byte a row, from the top. Each row is symmetric, so the bit order does not matter.
        let rows = |rows: [u8; 8]| Pegs(u64::from_le_bytes(rows));
        match self {
            Self::Standard => Pegs(BOARD ^ Hole::CENTRE.bit()),
            Self::Cross => rows([0, 0x08, 0x1C, 0x08, 0x08, 0, 0, 0]),
            Self::Plus => rows([0, 0x08, 0x08, 0x3E, 0x08, 0x08, 0, 0]),
            Self::Fireplace => rows([0x1C, 0x1C, 0x1C, 0x14, 0, 0, 0, 0]),
            Self::Pyramid => rows([0, 0x08, 0x1C, 0x3E, 0x7F, 0, 0, 0]),
            Self::Arrow => rows([0x08, 0x1C, 0x3E, 0x08, 0x08, 0x1C, 0x1C, 0]),
            Self::Diamond => rows([0x08, 0x1C, 0x3E, 0x77, 0x3E, 0x1C, 0x08, 0]),
            Self::Custom(pegs) => pegs,
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard",
            Self::Cross => "cross",
            Self::Plus => "plus",
            Self::Fireplace => "fireplace",
            Self::Pyramid => "pyramid",
            Self::Arrow => "arrow",
            Self::Diamond => "diamond",
            Self::Custom(pegs) => {
                return f.write_str(&pegs.iter().map(|hole| hole.to_string()).collect::<Vec<_>>().join(","));
            }
        })
    }
}

impl FromStr for Start {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(&named) = Self::NAMED.iter().find(|start| start.to_string().eq_ignore_ascii_case(text)) {
            return Ok(named);
        }
        let pegs: Result<Pegs, ReadError> = text.split(',').map(str::parse).collect();
        pegs.map(Self::Custom).map_err(|cause| ReadErrorKind::UnknownStart { cause }.into())
    }
}
