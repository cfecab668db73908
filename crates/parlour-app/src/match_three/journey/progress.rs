//! What is remembered about each level: its stars, and how often it was lost.

use parlour_core::journey::{Level, Stage};
use parlour_records::{JourneyLevel, LevelProgress};

use crate::Context;

/// The most stars that each level has earned, up to the last one that was won.
#[derive(Clone, Debug, Default)]
pub struct Stars(Vec<u32>);

impl Stars {
    pub(crate) const PER_LEVEL: u32 = 3;

    pub(crate) fn read(cx: &mut Context) -> Self {
        let mut stars = Vec::new();
        for level in cx.store.progress::<LevelProgress>() {
            if let (JourneyLevel::Number(number @ 1..=Level::LAST), 1..) = (level.id, level.stars) {
                stars.resize(stars.len().max(number as usize), 0);
                stars[number as usize - 1] = level.stars;
            }
        }
        Self(stars)
    }

    pub fn of(&self, number: u32) -> u32 {
        number.checked_sub(1).and_then(|index| self.0.get(index as usize)).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The level after the last one that was won, unless that was the last of all.
    pub fn next_level(&self) -> Option<u32> {
        let won = self.0.len() as u32;
        (won < Level::LAST).then_some(won + 1)
    }

    pub fn has_reached(&self, number: u32) -> bool {
        (1..=self.next_level().unwrap_or(Level::LAST)).contains(&number)
    }

    /// The first level from `number` on that has been passed without all its stars, going round to the start.
    pub(crate) fn next_to_improve(&self, number: u32) -> Option<u32> {
        let won = self.0.len() as u32;
        (number..=won).chain(1..=won).find(|&number| self.of(number) < Self::PER_LEVEL)
    }
}

pub(crate) fn losses(cx: &mut Context, stage: Stage) -> u32 {
    cx.store.progress_with(LevelProgress { id: level_of(stage), stars: 0, losses: 0 }).losses
}

pub(super) fn level_of(stage: Stage) -> JourneyLevel {
    match stage {
        Stage::Level { number, .. } => JourneyLevel::Number(number),
        Stage::Day(date) => JourneyLevel::Day(date),
        Stage::Practice => JourneyLevel::Practice,
    }
}
