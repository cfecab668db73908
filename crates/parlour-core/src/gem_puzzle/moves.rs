//! A swap, its text form, and the reasons to refuse one.

use std::fmt;
use std::str::FromStr;

use super::Place;
use crate::{Notation, ReadError};

/// Two neighbours that change places. Written `a1-b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The gem that the player moves.
    pub from: Place,
    /// Its neighbour.
    pub to: Place,
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Swap {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (from, to) = text.split_once('-').ok_or_else(|| ReadError::unreadable(Notation::Swap, text))?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

/// Why a swap is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The two places do not share an edge.
    NotNeighbours,
    /// This place is a gap, or is off the board.
    NoGem(Place),
    /// The swap would line up no three gems.
    NoMatch,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotNeighbours => f.write_str("the gems are not neighbours"),
            Self::NoGem(place) => write!(f, "there is no gem at {place}"),
            Self::NoMatch => f.write_str("the swap makes no match"),
        }
    }
}

impl std::error::Error for Refusal {}
