//! What is remembered about each level: its stars, and how often it was lost.

use parlour_core::journey::{Level, Stage};
use parlour_records::{JourneyLevel, LevelProgress};

use crate::Context;

/// The most stars that each level has earned.
#[derive(Clone, Debug, Default)]
pub struct Stars(Vec<u32>);

impl Stars {
    pub const PER_LEVEL: u32 = 3;

    pub(crate) fn read(cx: &mut Context) -> Self {
        let levels = cx.store.progress::<LevelProgress>();
        let of_level = |number| {
            levels
                .iter()
                .find(|level| level.id == JourneyLevel::Number(number))
                .map_or(0, |level| level.stars)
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
    cx.store.progress_with(LevelProgress { id: level_of(stage), stars: 0, losses: 0 }).losses
}

pub(super) fn level_of(stage: Stage) -> JourneyLevel {
    match stage {
        Stage::Level { number, .. } => JourneyLevel::Number(number),
        Stage::Day(date) => JourneyLevel::Day(date),
        Stage::Practice => JourneyLevel::Practice,
    }
}
