//! Connect Four's "Beat Perfect".

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::progress;
use crate::games::PerfectStep;
use crate::record::{Fault, Record, keep_greater, require_id, require_time};

/// A step that was played to its end, under the game's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerfectRun {
    pub id: String,
    pub step: PerfectStep,
    /// Whether it took no hint and no wrong move.
    pub is_clean: bool,
    pub when: u64,
}

progress!(PerfectRun, "perfect-runs", id: String, part: |run: &PerfectRun| run.id.chars().take(1).collect());

impl Record for PerfectRun {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |run| (run.is_clean, Reverse(run.when), run.step as u8));
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require_time(self.when, "when")
    }
}

/// A position in which the player let the win go. It comes back until they keep the win at the first try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerfectSlip {
    /// The link to the position.
    pub id: String,
    pub is_mended: bool,
    /// How often it has been missed or mended. A merge keeps the version with the most changes.
    pub changes: u32,
    /// When the last of those was.
    pub when: u64,
}

progress!(PerfectSlip, "perfect-slips", id: String);

impl Record for PerfectSlip {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |slip| (slip.changes, slip.is_mended, slip.when));
    }

    fn check(&self) -> Result<(), Fault> {
        require_time(self.when, "when")
    }
}
