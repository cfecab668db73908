//! Connect Four's opponents, rated puzzles, mistakes, lessons and drills.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use parlour_core::connect_four::{Column, DrillPattern, DrillSide};
use serde::{Deserialize, Serialize};

use super::progress;
use crate::games::COMPUTER_LEVELS;
use crate::record::{Fault, Record, is_default, keep_greater, require, require_id, require_time};
use crate::text_form;

/// One game against the computer, under the game's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerGame {
    pub id: String,
    pub level: u8,
    pub result: ComputerResult,
    pub when: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ComputerResult {
    Lost,
    Drawn,
    WonWithHelp,
    Won,
}

progress!(ComputerGame, "opponents", id: String, part: |game: &ComputerGame| game.id.chars().take(1).collect());

impl Record for ComputerGame {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |game| (game.result, Reverse(game.when)));
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require(COMPUTER_LEVELS.contains(&self.level), "level")?;
        require_time(self.when, "when")
    }
}

/// Enough to make a puzzle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleName {
    /// Whether the task is to find the only move that holds, and not to win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_defence: bool,
    pub length: u32,
    pub seed: u32,
}

impl PuzzleName {
    /// In how many moves a puzzle may be won or lost.
    pub const LENGTHS: RangeInclusive<u32> = 2..=5;
}

/// The one attempt at a rated puzzle that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleAttempt {
    pub id: PuzzleName,
    /// There is none until the first wrong move, hint or solution.
    pub result: Option<PuzzleOutcome>,
    /// When it got its result, or else when it was set.
    pub when: u64,
    /// Whether it has been played to its end, so that the next puzzle is another.
    pub is_finished: bool,
    /// Where the rating stood, if the attempts before this one are gone. Version 1 kept only the latest 300.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating_before: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleOutcome {
    Missed,
    Solved,
}

progress!(PuzzleAttempt, "puzzles", id: PuzzleName);

impl Record for PuzzleAttempt {
    /// The first result stands, in whichever tab or on whichever device it came.
    fn merge(&mut self, other: Self) {
        let order = |attempt: &Self| (attempt.result.is_some(), Reverse(attempt.when), attempt.result);
        if order(&other) > order(self) {
            (self.result, self.when) = (other.result, other.when);
        }
        self.is_finished |= other.is_finished;
        self.rating_before = self.rating_before.max(other.rating_before);
    }

    fn check(&self) -> Result<(), Fault> {
        require(PuzzleName::LENGTHS.contains(&self.id.length), "length")?;
        require(self.rating_before.is_none_or(|rating| rating <= 9999), "rating_before")?;
        require_time(self.when, "when")
    }
}

/// A position in which the player went wrong. It comes back as a puzzle until it is solved at the first try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The link to the position.
    pub id: String,
    #[serde(with = "text_form::one")]
    pub played: Column,
    /// The moves that are accepted.
    #[serde(with = "text_form::several")]
    pub right: Vec<Column>,
    pub is_solved: bool,
    /// How often it has been made, missed or solved. A merge keeps the version with the most changes.
    pub changes: u32,
    /// When the last of those was.
    pub when: u64,
}

progress!(Mistake, "mistakes", id: String);

impl Record for Mistake {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |mistake| (mistake.changes, mistake.is_solved, mistake.when));
    }

    fn check(&self) -> Result<(), Fault> {
        require(!self.right.is_empty(), "right")?;
        require_time(self.when, "when")
    }
}

/// A lesson that has been done, under its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonTick {
    pub id: String,
}

progress!(LessonTick, "lessons", id: String);

impl Record for LessonTick {
    fn merge(&mut self, _: Self) {}
}

/// Enough to make a drill again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillName {
    #[serde(with = "text_form::one")]
    pub pattern: DrillPattern,
    #[serde(with = "text_form::one")]
    pub side: DrillSide,
    pub seed: u32,
}

/// The seeds of a pattern's drills that were solved at the first try, under its name. Drills have no end, so only
/// as many are kept as a set needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrillProgress {
    pub id: String,
    pub attack: Vec<u32>,
    pub defence: Vec<u32>,
}

impl DrillProgress {
    const EACH_SIDE: usize = 3;
    /// How many drills make a set.
    pub const SET: usize = 2 * Self::EACH_SIDE;

    pub fn new(pattern: DrillPattern) -> Self {
        Self { id: pattern.to_string(), attack: Vec::new(), defence: Vec::new() }
    }

    /// One solved drill.
    pub fn of(DrillName { pattern, side, seed }: DrillName) -> Self {
        match side {
            DrillSide::Attack => Self { attack: vec![seed], ..Self::new(pattern) },
            DrillSide::Defence => Self { defence: vec![seed], ..Self::new(pattern) },
        }
    }

    /// Whether that half of the set is done.
    pub fn is_done(&self, side: DrillSide) -> bool {
        let seeds = if side == DrillSide::Attack { &self.attack } else { &self.defence };
        seeds.len() >= Self::EACH_SIDE
    }
}

progress!(DrillProgress, "drills", id: String);

impl Record for DrillProgress {
    /// The lowest seeds stay, so that any order of merging gives the same.
    fn merge(&mut self, other: Self) {
        for (seeds, more) in [(&mut self.attack, other.attack), (&mut self.defence, other.defence)] {
            for seed in more {
                if let Err(place) = seeds.binary_search(&seed) {
                    seeds.insert(place, seed);
                }
            }
            seeds.truncate(Self::EACH_SIDE);
        }
    }

    fn check(&self) -> Result<(), Fault> {
        let is_sound = |seeds: &[u32]| seeds.len() <= Self::EACH_SIDE && seeds.is_sorted_by(|a, b| a < b);
        require(is_sound(&self.attack), "attack")?;
        require(is_sound(&self.defence), "defence")
    }
}
