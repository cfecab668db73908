//! One sentence for each special and obstacle, told wherever the player first meets it.

use parlour_core::journey::{Level, Stage};

use super::Stars;
use crate::input::Spot;
use crate::match_three::board::are_neighbours;
use crate::match_three::{Board, Cover, Piece, Square};
use crate::{Text, text};

/// Each has the number of the level that brings it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Blaster = 1,
    Bomb = 2,
    Prism = 3,
    /// Two specials side by side.
    Pair = 4,
    Ice = 11,
    ThickIce = 13,
    Crate = 21,
    SturdyCrate = 22,
    Chain = 31,
    Key = 41,
    Moss = 51,
}

impl Tip {
    /// A special may be gone after the next swap, so those come first.
    pub const ALL: [Self; 11] = {
        use Tip::*;
        [Prism, Bomb, Blaster, Pair, Moss, Key, Chain, Crate, SturdyCrate, Ice, ThickIce]
    };

    /// What `board` holds that is new to a player with these stars.
    pub(super) fn new_on(board: &Board, stars: &Stars) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|tip| stars.of(tip.level()) == 0 && !tip.spots(board).is_empty())
    }

    pub fn level(self) -> u32 {
        self as u32
    }

    /// Whether the level says this itself, with a swap to show it.
    pub(super) fn is_lesson_of(self, stage: Stage) -> bool {
        matches!(stage, Stage::Level { number, .. } if number == self.level())
            && Level::numbered(self.level()).is_some_and(|level| level.lesson().is_some())
    }

    pub fn words(self) -> Text {
        text::journey_tip(self.level())
    }

    /// The cells that it is about.
    pub fn spots(self, board: &Board) -> Vec<Spot> {
        let spots = board.spots_where(&|square| self.is_about(square));
        let has_partner = |spot: &Spot| spots.iter().any(|&other| are_neighbours(*spot, other));
        spots.iter().copied().filter(|spot| self != Self::Pair || has_partner(spot)).collect()
    }

    fn is_about(self, Square { piece, cover, ice, .. }: Square) -> bool {
        match self {
            Self::Blaster => matches!(piece, Some(Piece::Blaster(..))),
            Self::Bomb => matches!(piece, Some(Piece::Bomb(_))),
            Self::Prism => piece == Some(Piece::Prism),
            Self::Pair => matches!(piece, Some(Piece::Blaster(..) | Piece::Bomb(_) | Piece::Prism)),
            Self::Ice => ice > 0,
            Self::ThickIce => ice > 1,
            Self::Crate => matches!(cover, Some(Cover::Crate(_))),
            Self::SturdyCrate => matches!(cover, Some(Cover::Crate(2..))),
            Self::Chain => cover == Some(Cover::Chain),
            Self::Key => piece == Some(Piece::Key),
            Self::Moss => cover == Some(Cover::Moss),
        }
    }
}
