use parlour_core::journey::{Goal, Journey};

use crate::{Text, text};

/// The count of swaps stands out once this few are left.
const FEW_SWAPS: u32 = 5;
/// Once this few swaps are left, each is counted down with a heartbeat.
const LAST_SWAPS: u32 = 3;

/// A level's figures. During a cascade they trail the game, to change wave by wave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFigures {
    /// Only a practice board shows the score, because it has no goal.
    pub score: u32,
    pub swaps_left: u32,
    pub hints: u32,
    pub goals: Vec<Goal>,
    /// The number of the next swap, which decides the stars that are still within reach.
    pub next_swap: u32,
    /// Whether the level is won, and the swaps left over are going off.
    pub is_finale: bool,
}

impl LevelFigures {
    pub(super) fn of(game: &Journey) -> Self {
        Self {
            score: game.score(),
            swaps_left: game.swaps_left(),
            hints: game.hints_left(),
            goals: game.goals(),
            next_swap: game.swaps_used() + 1,
            is_finale: false,
        }
    }

    pub fn are_swaps_short(&self) -> bool {
        self.swaps_left <= FEW_SWAPS && !self.is_finale
    }

    pub fn are_swaps_last(&self) -> bool {
        self.swaps_left <= LAST_SWAPS && !self.is_finale
    }

    pub(super) fn last_swaps_warning(&self) -> Option<Text> {
        (self.are_swaps_last() && self.swaps_left > 0).then(|| text::journey_last_swaps(self.swaps_left))
    }
}
