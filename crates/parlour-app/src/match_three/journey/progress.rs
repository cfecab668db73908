//! What is remembered about each level: its stars, and how often it was lost.

use parlour_core::journey::{Level, Stage};
use parlour_records::{Progress, ProgressEntry};

use crate::Context;

const STARS: Progress = Progress { name: "match-3.stars", room: Level::COUNT as usize };
/// The room beyond the map's levels is for those of dates.
const LOSSES: Progress = Progress { name: "match-3.losses", room: 2 * Level::COUNT as usize };

/// The most stars that each level has earned.
#[derive(Clone, Debug, Default)]
pub struct Stars(Vec<u32>);

impl Stars {
    pub const PER_LEVEL: u32 = 3;

    pub(crate) fn read(cx: &mut Context) -> Self {
        let entries = cx.store.progress(STARS);
        let of_level = |number: u32| {
            let id = number.to_string();
            entries.iter().find(|entry| entry.id == id).map_or(0, count).min(Self::PER_LEVEL)
        };
        Self((1..=Level::COUNT).map(of_level).collect())
    }

    pub fn of(&self, number: u32) -> u32 {
        number.checked_sub(1).and_then(|index| self.0.get(index as usize)).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The level after the last one that was won, unless that was the last of all.
    pub fn next_level(&self) -> Option<u32> {
        let won = self.0.iter().rposition(|&stars| stars > 0).map_or(0, |index| index as u32 + 1);
        (won < Level::COUNT).then_some(won + 1)
    }

    pub fn has_reached(&self, number: u32) -> bool {
        (1..=self.next_level().unwrap_or(Level::COUNT)).contains(&number)
    }
}

pub fn losses(cx: &mut Context, stage: Stage) -> u32 {
    id(stage).and_then(|id| cx.store.progress_entry(LOSSES, &id)).as_ref().map_or(0, count)
}

pub(crate) fn stars_entry(stage: Stage, stars: u32) -> Option<(Progress, ProgressEntry)> {
    Some((STARS, entry(id(stage)?, stars)))
}

pub(crate) fn losses_entry(stage: Stage, losses: u32) -> Option<(Progress, ProgressEntry)> {
    Some((LOSSES, entry(id(stage)?, losses)))
}

/// All the deals of a level share one entry. A practice board has none.
fn id(stage: Stage) -> Option<String> {
    match stage {
        Stage::Level { number, .. } => Some(number.to_string()),
        Stage::Day(date) => Some(date.to_string()),
        _ => None,
    }
}

/// The count is the rank, so that a merge keeps the higher one.
fn entry(id: String, count: u32) -> ProgressEntry {
    ProgressEntry { id, rank: vec![count.into()], when: 0, data: serde_json::Value::Null }
}

fn count(entry: &ProgressEntry) -> u32 {
    entry.rank.first().and_then(|&count| count.try_into().ok()).unwrap_or(0)
}
