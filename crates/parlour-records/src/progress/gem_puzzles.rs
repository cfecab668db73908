//! Match-3's puzzles.

use parlour_core::gem_puzzle::{Grade, WithPar};
use serde::{Deserialize, Serialize};

use super::progress;
use crate::record::{Fault, Record, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GemPuzzleName {
    /// From 1.
    Number(u32),
    /// Made from a seed, at a grade from 1.
    Made { grade: u8, seed: u32 },
}

impl GemPuzzleName {
    pub(crate) fn is_valid(self) -> bool {
        match self {
            Self::Number(number) => (1..=WithPar::NUMBERED).contains(&number),
            Self::Made { grade, .. } => Grade::from_number(grade).is_some(),
        }
    }
}

/// A puzzle that the player has cleared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GemPuzzleTick {
    pub id: GemPuzzleName,
    /// Whether that was ever in par and without help.
    pub has_star: bool,
}

progress!(GemPuzzleTick, "gem-puzzles", id: GemPuzzleName);

impl Record for GemPuzzleTick {
    fn merge(&mut self, other: Self) {
        self.has_star |= other.has_star;
    }

    fn check(&self) -> Result<(), Fault> {
        require(self.id.is_valid(), "id")
    }
}
