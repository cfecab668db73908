//! The last verdict of the latest games, kept so that a resumed game need not wait for the worker.

use parlour_records::{Progress, ProgressEntry};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::Context;

/// Room for the games of both slots, which are those that a page opens by itself.
const LAST_VERDICTS: Progress = Progress { name: "hi-q-verdicts", room: 2 };

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remembered {
    /// The link to the position.
    pub position: String,
    pub verdict: Verdict,
}

impl Remembered {
    pub fn read(cx: &mut Context, game_id: &str) -> Option<Self> {
        let remembered = Self::deserialize(&cx.store.progress_entry(LAST_VERDICTS, game_id)?.data).ok()?;
        (1..=remembered.verdict.found).contains(&remembered.verdict.at_least).then_some(remembered)
    }

    pub fn write(&self, cx: &mut Context, game_id: &str) {
        // The later entry wins, also within one millisecond or after the calendar was set back.
        let earlier = cx.store.progress_entry(LAST_VERDICTS, game_id).map_or(0, |entry| entry.when);
        let (when, data) =
            (cx.now.wall_time.max(earlier + 1), serde_json::to_value(self).unwrap_or_default());
        cx.store
            .advance(LAST_VERDICTS, ProgressEntry { id: game_id.to_owned(), rank: Vec::new(), when, data });
    }
}
