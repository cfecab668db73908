//! Match-3's journey.

use serde::{Deserialize, Serialize};

use super::progress;
use crate::JourneyLevel;
use crate::record::{Fault, Record, require};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelProgress {
    pub id: JourneyLevel,
    /// The most that it has earned.
    pub stars: u32,
    /// How often it has been lost. That only decides when "Show me" is offered, so a merge keeps the higher count.
    pub losses: u32,
}

progress!(LevelProgress, "levels", id: JourneyLevel);

impl Record for LevelProgress {
    fn merge(&mut self, other: Self) {
        (self.stars, self.losses) = (self.stars.max(other.stars), self.losses.max(other.losses));
    }

    fn check(&self) -> Result<(), Fault> {
        require(self.stars <= 3, "stars")
    }
}
