//! The odds, values, times and goals, as one versioned table.

use super::Pattern;

/// Every released version, oldest first. A seed must mean the same game for ever, so a change of
/// balance is a new entry, never an edit.
static VERSIONS: [Rules; 1] = [Rules {
    version: 1,
    values: [10, 20, 30, 40, 50, 60],
    unlocks: &[Pattern::Cross, Pattern::Circle, Pattern::Square, Pattern::Triangle],
    pattern_per_mille: 150,
    star_per_mille: 15,
    goals: &[500, 800, 1_400, 2_200, 3_200, 4_600, 6_600, 9_500, 14_000, 20_000],
    first_level_ms: 90_000,
    later_level_ms: 60_000,
    swap_ms: 1_000,
    points_per_second_left: 50,
    top_multiplier: 5,
    hints_per_level: 3,
}];

/// One version of the game's odds, values, times and goals. Levels count from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    version: u32,
    /// In the order of [`Pattern::ALL`].
    values: [u32; 6],
    /// The pattern that each level adds, from level 2 on.
    unlocks: &'static [Pattern],
    pub(super) pattern_per_mille: usize,
    pub(super) star_per_mille: usize,
    goals: &'static [u32],
    pub(super) first_level_ms: u32,
    pub(super) later_level_ms: u32,
    pub(super) swap_ms: u32,
    pub(super) points_per_second_left: u32,
    pub(super) top_multiplier: u32,
    pub(super) hints_per_level: u32,
}

impl Rules {
    /// What a link means when it names no version.
    pub(super) fn first() -> &'static Self {
        &VERSIONS[0]
    }

    pub(super) fn latest() -> &'static Self {
        &VERSIONS[VERSIONS.len() - 1]
    }

    pub(super) fn of_version(version: u32) -> Option<&'static Self> {
        VERSIONS.iter().find(|rules| rules.version == version)
    }

    /// The milliseconds with which a level of a timed game starts.
    pub fn level_ms(&self, level: u32) -> u32 {
        if level <= 1 { self.first_level_ms } else { self.later_level_ms }
    }

    /// The number that links give as `rules=`.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// What a tile with `pattern` scores in the first wave of a cascade.
    pub fn value(&self, pattern: Pattern) -> u32 {
        self.values[pattern as usize]
    }

    /// How many levels there are. Clearing the last one wins the game.
    pub fn levels(&self) -> u32 {
        self.goals.len() as u32
    }

    /// The pattern that first appears on `level`. Flat tiles and stars are there from the start.
    pub fn new_pattern(&self, level: u32) -> Option<Pattern> {
        self.unlocks.get(level.checked_sub(2)? as usize).copied()
    }

    /// The patterns besides flat and star that appear on `level`.
    pub(super) fn unlocked(&self, level: u32) -> &[Pattern] {
        &self.unlocks[..self.unlocks.len().min(level as usize - 1)]
    }

    pub(super) fn goal(&self, level: u32) -> u32 {
        self.goals[level as usize - 1]
    }
}
