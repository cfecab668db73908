//! What is decided before the first move.

use super::{Level, Swap, daily};
use crate::Date;
use crate::match_three::Opening;

/// Which game a [`Setup`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// One of the levels on the map.
    Level {
        /// From 1 to [`Level::COUNT`].
        number: u32,
        /// From 1 to [`Setup::DEALS`].
        deal: u32,
    },
    /// The level of a date.
    Day(Date),
    /// A chosen board with 30 swaps and no goal.
    Practice,
}

/// A level with the seed of its gems. Equal set-ups and equal moves give equal games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    stage: Stage,
    level: Level,
    seed: u64,
    par_swaps: Option<Vec<Swap>>,
}

impl Setup {
    /// How many deals each level has. [`Proofs`](super::Proofs) holds a win with three stars for each.
    pub const DEALS: u32 = 8;

    /// A deal of a level on the map, if there is such a one. Both count from 1.
    pub fn new(number: u32, deal: u32) -> Option<Self> {
        let level = Level::numbered(number)?;
        let seed = *level.deals.get(deal.checked_sub(1)? as usize)?;
        Some(Self { stage: Stage::Level { number, deal }, level, seed, par_swaps: None })
    }

    /// The level of `date`. This runs the search that sets its par, so keep the result.
    pub fn day(date: Date) -> Self {
        let daily::Proven { level, seed, win } = daily::level_of(date);
        Self { stage: Stage::Day(date), level, seed, par_swaps: Some(win) }
    }

    /// A practice board with the colours of `opening`, and new gems from `seed`. Stars count as plain gems,
    /// and a board with no swap is shuffled before the game starts.
    pub fn practice(opening: Opening, seed: u64) -> Self {
        Self { stage: Stage::Practice, level: Level::practice(opening), seed, par_swaps: None }
    }

    /// The next deal of the same level, and after the last the first. Only levels on the map have several.
    #[must_use]
    pub fn next_deal(&self) -> Self {
        let next = match self.stage {
            Stage::Level { number, deal } => Self::new(number, deal % Self::DEALS + 1),
            Stage::Day(_) | Stage::Practice => None,
        };
        next.unwrap_or_else(|| self.clone())
    }

    /// Which game it is.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Its board, goals and limits.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// For the level of a date, the shortest win that the search found. Its length is the par, which
    /// earns three stars.
    pub fn par_swaps(&self) -> Option<&[Swap]> {
        self.par_swaps.as_deref()
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }
}
