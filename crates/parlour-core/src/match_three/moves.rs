//! Moves, their text form, and the reasons to refuse one.

use std::fmt;
use std::str::FromStr;

use super::Place;
use crate::{Notation, ReadError};

/// Something the player does.
///
/// `at_ms` is the reading of the [play clock](super#the-play-clock). Time never runs backwards: a
/// reading before the previous move's means that no time passed. So does 0, which the text leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Swaps two neighbours. Written `a1-b1@12345` or `a1-b1`.
    Swap {
        /// The tile that the player moves.
        from: Place,
        /// Its neighbour.
        to: Place,
        /// When.
        at_ms: u32,
    },
    /// Spends a hint, unless one is showing. Written `hint`.
    Hint,
    /// Ends the game, because time ran out or the player chose to. Written `stop@12345` or `stop`.
    Stop {
        /// When.
        at_ms: u32,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap { from, to, at_ms: 0 } => write!(f, "{from}-{to}"),
            Self::Swap { from, to, at_ms } => write!(f, "{from}-{to}@{at_ms}"),
            Self::Hint => f.write_str("hint"),
            Self::Stop { at_ms: 0 } => f.write_str("stop"),
            Self::Stop { at_ms } => write!(f, "stop@{at_ms}"),
        }
    }
}

impl FromStr for Move {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text == "hint" {
            return Ok(Self::Hint);
        }
        let (action, time) = text.split_once('@').unwrap_or((text, "0"));
        let at_ms = time.parse().map_err(|_| ReadError::unreadable(Notation::Milliseconds, time))?;
        match action.split_once('-') {
            Some((from, to)) => Ok(Self::Swap { from: from.parse()?, to: to.parse()?, at_ms }),
            None if action == "stop" => Ok(Self::Stop { at_ms }),
            None => Err(ReadError::unreadable(Notation::MatchThreeMove, text)),
        }
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The two places do not share an edge.
    NotNeighbours,
    /// The swap would line up no three tiles.
    NoMatch,
    /// The swap came at or after the deadline.
    OutOfTime,
    /// The level's hints are spent.
    NoHintsLeft,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotNeighbours => "the tiles are not neighbours",
            Self::NoMatch => "the swap makes no match",
            Self::OutOfTime => "time has run out",
            Self::NoHintsLeft => "no hints are left on this level",
            Self::GameOver => "the game is already over",
        })
    }
}

impl std::error::Error for Refusal {}
