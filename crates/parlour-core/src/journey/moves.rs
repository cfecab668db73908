//! Moves, their text form, and the reasons to refuse one.

use std::fmt;
use std::str::FromStr;

use super::Cell;
use crate::{Notation, ReadError};

/// Two cells whose pieces are to change places. Written `a1-b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    /// The piece that the player moves.
    pub from: Cell,
    /// Its neighbour.
    pub to: Cell,
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Swap {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (from, to) =
            text.split_once('-').ok_or_else(|| ReadError::unreadable(Notation::MatchThreeMove, text))?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

/// Something the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Swaps two neighbours. Written `a1-b1`.
    Swap(Swap),
    /// Spends a hint, unless one is showing. Written `hint`.
    Hint,
    /// Gives the level up. Written `stop`.
    Stop,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => swap.fmt(f),
            Self::Hint => f.write_str("hint"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Move {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text {
            "hint" => Ok(Self::Hint),
            "stop" => Ok(Self::Stop),
            swap => swap.parse().map(Self::Swap),
        }
    }
}

/// Why a move is not allowed. A refused swap costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The two cells do not share an edge.
    NotNeighbours,
    /// One of the cells is empty, is not on the board, or holds a crate or moss.
    NoPiece,
    /// One of the gems is chained.
    Chained,
    /// The swap would line up no three gems and set off no special.
    NoMatch,
    /// The level's hints are spent.
    NoHintsLeft,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotNeighbours => "the cells are not neighbours",
            Self::NoPiece => "one of the cells has nothing to swap",
            Self::Chained => "a chained gem cannot move",
            Self::NoMatch => "the swap makes no match",
            Self::NoHintsLeft => "no hints are left on this level",
            Self::GameOver => "the game is already over",
        })
    }
}

impl std::error::Error for Refusal {}
