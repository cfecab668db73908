//! Why a board, a position or a link to one is impossible.

use std::fmt;

use super::{Hole, Layout};
use crate::{ReadError, ReadErrorKind};

/// Why a board or a position cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFault {
    /// The board has no holes.
    NoHoles,
    /// The board has this many holes, which is more than [`Layout::MOST_HOLES`].
    TooManyHoles(u32),
    /// The board does not fit a square of 9 by 9.
    TooLarge,
    /// The position has no pegs.
    NoPegs,
    /// A peg, the empty hole or the finishing hole is here, where the board has no hole.
    NoSuchHole(Hole),
    /// No board has a jump between these holes.
    NoSuchJump {
        /// Where the peg would start.
        from: Hole,
        /// Where it would land.
        to: Hole,
    },
    /// A link names no board.
    MissingBoard,
    /// A link names this board, which does not exist.
    UnknownBoard(String),
    /// A link has this text where the code of a set of holes belongs.
    BadCode(String),
    /// A link gives both the empty hole and the pegs.
    EmptyAndPegs,
}

impl fmt::Display for BoardFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHoles => write!(f, "the board has no holes"),
            Self::TooManyHoles(count) => {
                write!(f, "the board has {count} holes; the limit is {}", Layout::MOST_HOLES)
            }
            Self::TooLarge => write!(f, "the board is too large; the limit is 9 rows and 9 columns"),
            Self::NoPegs => write!(f, "the board has no pegs"),
            Self::NoSuchHole(hole) => write!(f, "this board has no hole {hole}"),
            Self::NoSuchJump { from, to } => write!(f, "there is no jump from {from} to {to}"),
            Self::MissingBoard => write!(f, "it names no board"),
            Self::UnknownBoard(name) => {
                write!(f, "there is no board “{name}”; try english, french, diamond-41, wiegleb or triangle")
            }
            Self::BadCode(code) => {
                write!(f, "“{code}” should have two characters from 0 to 9 and a to v for each row")
            }
            Self::EmptyAndPegs => write!(f, "it gives both “empty” and “pegs”; only one can be used"),
        }
    }
}

impl std::error::Error for BoardFault {}

impl From<BoardFault> for ReadError {
    fn from(fault: BoardFault) -> Self {
        ReadErrorKind::PegBoard(fault).into()
    }
}
