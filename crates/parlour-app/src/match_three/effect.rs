//! What the view animates. Each animation leads to the board that has just been drawn.

use parlour_core::match_three::Line;

use super::{Piece, Swap};
use crate::Text;
use crate::input::Spot;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Board(Animation),
    BannerAppears,
    TimeAdded,
    HintRefused,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Animation {
    /// A whole new board drops in.
    Deal,
    Swap(Swap),
    /// Two pieces slide out and back.
    Refuse(Swap),
    /// A beam runs along a line, from a spot on it.
    Blast(Spot, Line),
    Clear(Vec<(Spot, Piece)>),
    Fall(Vec<Fall>),
    /// Each piece goes from its `from` to its `to`.
    Shuffle(Vec<Swap>),
    /// Points rise from a spot.
    Points(Spot, Text),
    /// The time that a swap earned rises from a spot.
    Bonus(Spot, Text),
    /// All motion ends at once.
    Stop,
}

/// A piece that falls into place, from higher on the board or from above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub to: Spot,
    pub rows: usize,
}

impl Animation {
    /// The spots that afterwards hold another piece than the one that the player saw there.
    pub(super) fn changed_spots(&self) -> Vec<Spot> {
        match self {
            Self::Clear(pieces) => pieces.iter().map(|&(spot, _)| spot).collect(),
            Self::Fall(falls) => falls.iter().map(|fall| fall.to).collect(),
            Self::Shuffle(paths) => paths.iter().map(|path| path.to).collect(),
            _ => Vec::new(),
        }
    }
}
