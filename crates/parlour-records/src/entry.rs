use parlour_core::Date;
use serde::{Deserialize, Serialize};

use crate::format::{Fault, require};

/// The longest stored name. Forty characters of any script fit, combining marks and all.
pub const LONGEST_NAME_BYTES: usize = 1200;
/// The end of the year 9999, in milliseconds since 1970.
pub(crate) const LATEST_TIME: u64 = 253_402_300_799_999;

/// One result in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game that made it. A list holds one entry for each.
    pub id: String,
    /// The player's name.
    pub name: String,
    /// How often the name was edited, so that a merge keeps the latest.
    pub renames: u32,
    /// When it was made, in milliseconds since 1970.
    pub when: u64,
    /// What was achieved.
    pub mark: Mark,
}

/// What was achieved. Times are milliseconds of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are named for what they hold")]
pub enum Mark {
    /// A win at Connect Four.
    Win { ms: u32 },
    /// A timed game of Match-3.
    Timed { score: u32, level: u32, ms: u32 },
    /// A relaxed game of Match-3. Clearing the last level ranks above only reaching it.
    Relaxed { level: u32, won: bool, swaps: u32, score: u32 },
    /// A finish at Hi-Q.
    Pegs { pegs: u32, centre: bool, assisted: bool, ms: u32 },
    /// One of today's games. `day` counts from 1970, more `merit` is better, and `streak` includes the day.
    Day { day: i32, streak: u32, merit: u32, words: String },
}

impl Mark {
    /// Lower is better.
    pub(crate) fn rank(&self) -> [u32; 4] {
        match *self {
            Self::Win { ms } => [ms, 0, 0, 0],
            Self::Timed { score, .. } => [!score, 0, 0, 0],
            Self::Relaxed { level, won: true, swaps, .. } => [!level, 0, swaps, 0],
            // Few swaps on a level that was not cleared only mean giving up early.
            Self::Relaxed { level, won: false, swaps, score } => [!level, 1, !score, swaps],
            Self::Pegs { pegs, centre, assisted, ms } => [pegs, (!centre).into(), assisted.into(), ms],
            Self::Day { merit, .. } => [!merit, 0, 0, 0],
        }
    }

    /// What [`Self::rank`] leaves out.
    fn details(&self) -> (u32, u32, &str) {
        match self {
            Self::Win { .. } | Self::Pegs { .. } => (0, 0, ""),
            Self::Timed { level, ms, .. } => (*level, *ms, ""),
            Self::Relaxed { score, .. } => (*score, 0, ""),
            Self::Day { words, .. } => (0, 0, words),
        }
    }
}

impl Entry {
    /// Takes the better mark and the later name of two versions of one entry, whichever of them is `self`.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut other = other.clone();
        if let (Mark::Day { streak: own, .. }, Mark::Day { streak, .. }) = (&mut self.mark, &mut other.mark) {
            *own = (*own).max(*streak);
            *streak = *own;
        }
        let order = other.rank_and_time().cmp(&self.rank_and_time());
        if order.is_lt() || order.is_eq() && other.mark.details() < self.mark.details() {
            (self.mark, self.when) = (other.mark, other.when);
        }
        if (other.renames, &other.name) > (self.renames, &self.name) {
            (self.name, self.renames) = (other.name, other.renames);
        }
    }

    fn rank_and_time(&self) -> ([u32; 4], u64) {
        (self.mark.rank(), self.when)
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_id_and_time(&self.id, self.when, "when")?;
        require(is_valid_name(&self.name), "name")?;
        match &self.mark {
            Mark::Pegs { pegs, .. } => require((1..=32).contains(pegs), "pegs"),
            Mark::Day { day, streak, words, .. } => {
                require(!is_longer(words, 200), "words")?;
                require(*streak > 0, "streak")?;
                let date: Date = self.id.parse().map_err(|_| Fault::field("id"))?;
                require(date.days() == *day, "day")
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_id_and_time(id: &str, time: u64, time_field: &str) -> Result<(), Fault> {
    require(is_valid_id(id), "id")?;
    require(time <= LATEST_TIME, time_field)
}

pub(crate) fn is_valid_id(id: &str) -> bool {
    !id.is_empty() && !is_longer(id, 64)
}

pub(crate) fn is_valid_name(name: &str) -> bool {
    !name.trim().is_empty() && !is_longer(name, LONGEST_NAME_BYTES)
}

/// JSON spends six bytes on a control character, so these are limited too, or a backup could outgrow its limit.
fn is_longer(text: &str, limit: usize) -> bool {
    text.len() > limit
        || text.bytes().filter(|byte| matches!(byte, ..b' ' | b'"' | b'\\')).count() > limit / 12
}
