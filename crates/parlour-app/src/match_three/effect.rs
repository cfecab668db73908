//! What the view animates. Each animation leads to the board that has just been drawn.

use parlour_core::match_three::{Colour, Line};

use super::{Cover, Piece, Swap};
use crate::Text;
use crate::input::Spot;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Board(Animation),
    /// The board jolts.
    Shake,
    TimeAdded,
    HintRefused,
    MapAppears,
    StarAppears,
    /// A word for a big move shows beside the board.
    Praise(Text),
    /// Things fly from the board to the goals that count them.
    Collect(Vec<Collected>),
    /// One of a level's last few swaps has come.
    LastSwaps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collected {
    pub spot: Spot,
    /// Which of the level's goals it counts for, from 0.
    pub goal: usize,
    /// How many that goal wanted before this one.
    pub wanted: u32,
    pub delay_ms: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Animation {
    /// A whole new board drops in.
    Deal,
    Swap(Swap),
    /// Two pieces slide out and back.
    Refuse(Swap),
    /// Two pieces lean toward each other, to suggest their swap.
    Stir(Swap),
    Blast(Blast),
    Clear(Vec<RemovedPiece>),
    Damage(Vec<Damage>),
    /// Specials have been made in these spots.
    Appear(Vec<Spot>),
    Fall(Vec<Fall>),
    Slide(Vec<Trail>),
    /// Each piece goes from its `from` to its `to`.
    Shuffle(Vec<Swap>),
    KeyLeaves(Spot),
    MossSpreads {
        from: Spot,
        to: Spot,
        over: Option<Piece>,
    },
    /// Points rise from a spot.
    Points(Spot, Text),
    /// The time that a swap earned rises from a spot.
    Bonus(Spot, Text),
    /// All motion ends at once.
    Stop,
}

/// A star, a special or a pair of specials that goes off.
#[derive(Clone, Debug, PartialEq)]
pub struct Blast {
    pub spot: Spot,
    pub kind: BlastKind,
    pub reached: Vec<Spot>,
    pub delay_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastKind {
    Star(Line),
    Blaster(Line),
    Bomb,
    Prism(Colour),
    Cross,
    WideCross,
    BigBomb,
    PrismBlasters(Colour),
    PrismBombs(Colour),
    WholeBoard,
}

impl BlastKind {
    /// How long a blast takes to cross one cell.
    pub const MS_PER_CELL: u32 = 20;
    /// How long a prism gathers light before it goes off, as its sound does.
    pub const CHARGE_MS: u32 = 250;
}

impl Blast {
    /// When it gets to a spot, if it does.
    pub(super) fn arrival_ms(&self, spot: Spot) -> Option<u32> {
        use BlastKind::*;
        let is_prism = matches!(self.kind, Prism(_) | PrismBlasters(_) | PrismBombs(_) | WholeBoard);
        let cells = spot.row.abs_diff(self.spot.row).max(spot.column.abs_diff(self.spot.column)) as u32;
        let start_ms = self.delay_ms + if is_prism { BlastKind::CHARGE_MS } else { 0 };
        self.reached.contains(&spot).then_some(start_ms + cells * BlastKind::MS_PER_CELL)
    }
}

/// A piece that leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemovedPiece {
    pub spot: Spot,
    pub piece: Piece,
    pub force: Force,
    pub delay_ms: u32,
    /// The spot of the special that it merges into.
    pub into: Option<Spot>,
}

/// How hard a piece breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Pop,
    Crack,
    Shatter,
}

impl Force {
    pub(super) fn of_match(pieces: usize) -> Self {
        match pieces {
            ..=3 => Self::Pop,
            4 => Self::Crack,
            _ => Self::Shatter,
        }
    }
}

/// One hit on an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub spot: Spot,
    /// As it was before the hit.
    pub layer: ObstacleLayer,
    pub delay_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObstacleLayer {
    Ice(u32),
    Cover(Cover),
}

/// A piece that falls straight into place, from higher on the board or from above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub to: Spot,
    pub rows: usize,
}

/// The way of a piece that may wait for others and slide round obstacles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    pub to: Spot,
    /// The first is where it starts, at 0 ms.
    pub waypoints: Vec<Waypoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub ms: u32,
    pub spot: Spot,
    /// Whether the piece is still one cell above the spot, as a new one is before it enters.
    pub is_above: bool,
}

impl Animation {
    /// The spots that afterwards hold another piece than the one that the player saw there.
    pub(super) fn changed_spots(&self) -> Vec<Spot> {
        match self {
            Self::Clear(removals) => removals.iter().map(|removal| removal.spot).collect(),
            Self::Fall(falls) => falls.iter().map(|fall| fall.to).collect(),
            Self::Slide(routes) => {
                routes.iter().flat_map(|route| &route.waypoints).map(|at| at.spot).collect()
            }
            Self::Shuffle(paths) => paths.iter().map(|path| path.to).collect(),
            Self::Appear(spots) => spots.clone(),
            Self::KeyLeaves(spot) | Self::MossSpreads { to: spot, .. } => vec![*spot],
            _ => Vec::new(),
        }
    }
}

impl From<Effect> for crate::Effect {
    fn from(effect: Effect) -> Self {
        Self::page(effect)
    }
}
