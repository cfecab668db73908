//! What is decided before the first move.

use super::{Level, LevelMaker, Recipe, Swap};
use crate::Date;
use crate::match_three::Opening;

/// Which game a [`Setup`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// One of the levels on the map.
    Level {
        /// From 1 to [`Level::LAST`].
        number: u32,
        /// From 1 to [`Setup::DEALS`].
        deal: u32,
    },
    /// The level of a date.
    Day(Date),
    /// A chosen board with 30 swaps and no goal.
    Practice,
}

impl Stage {
    /// Whether a search makes its level, as it does for a date and for an endless level.
    pub fn is_made(self) -> bool {
        match self {
            Self::Level { number, deal } => {
                (Level::COUNT + 1..=Level::LAST).contains(&number) && (1..=Setup::DEALS).contains(&deal)
            }
            Self::Day(_) => true,
            Self::Practice => false,
        }
    }

    /// The next deal of the same level, and after the last the first. Only levels on the map have several.
    #[must_use]
    pub fn next_deal(self) -> Self {
        match self {
            Self::Level { number, deal } => Self::Level { number, deal: deal % Setup::DEALS + 1 },
            Self::Day(_) | Self::Practice => self,
        }
    }
}

/// A level with the seed of its gems. Equal set-ups and equal moves give equal games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    stage: Stage,
    level: Level,
    seed: u64,
    proof: Option<Vec<Swap>>,
}

impl Setup {
    /// How many deals each level has. [`Proofs`](super::Proofs) gives a win with three stars for each.
    pub const DEALS: u32 = 8;

    /// A deal of a level on the map, if there is such a one. Both count from 1. For an endless level this
    /// runs the search that makes it, so keep the result.
    pub fn new(number: u32, deal: u32) -> Option<Self> {
        let stage = Stage::Level { number, deal };
        if let Some(maker) = LevelMaker::new(stage) {
            return Self::from_recipe(stage, maker.finish());
        }
        let level = Level::numbered(number)?;
        let seed = *level.deals.get(deal.checked_sub(1)? as usize)?;
        Some(Self { stage, level, seed, proof: None })
    }

    /// The level of `date`. This runs the search that sets its par, so keep the result.
    pub fn day(date: Date) -> Self {
        let stage = Stage::Day(date);
        let made = LevelMaker::new(stage).and_then(|maker| Self::from_recipe(stage, maker.finish()));
        made.expect("every date has a level")
    }

    /// Builds what a [`LevelMaker`] found for `stage`, without searching. There is none for a stage that is not made.
    pub fn from_recipe(stage: Stage, recipe: Recipe) -> Option<Self> {
        Some(Self { stage, level: recipe.level(stage)?, seed: recipe.seed, proof: Some(recipe.win) })
    }

    /// A practice board with the colours of `opening`, and new gems from `seed`. Stars count as plain gems,
    /// and a board with no swap is shuffled before the game starts.
    pub fn practice(opening: Opening, seed: u64) -> Self {
        Self { stage: Stage::Practice, level: Level::practice(opening), seed, proof: None }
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
        self.proof().filter(|_| matches!(self.stage, Stage::Day(_)))
    }

    /// For a made level, the win of three stars that proved it.
    pub fn proof(&self) -> Option<&[Swap]> {
        self.proof.as_deref()
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }
}
