use serde::{Deserialize, Serialize};

use crate::format::Fault;

/// The longest stored name. Forty characters of any script fit, combining marks and all.
pub const LONGEST_NAME_BYTES: usize = 1200;
/// The end of the year 9999, in milliseconds since 1970.
const LATEST_TIME: u64 = 253_402_300_799_999;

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
            Self::Relaxed { level, won, swaps, .. } => [!level, (!won).into(), swaps, 0],
            Self::Pegs { pegs, centre, assisted, ms } => [pegs, (!centre).into(), assisted.into(), ms],
            Self::Day { merit, streak, .. } => [!merit, !streak, 0, 0],
        }
    }
}

impl Entry {
    /// Takes the better mark and the later name of two versions of one entry.
    pub(crate) fn absorb(&mut self, other: &Self) {
        if other.mark.rank() < self.mark.rank() {
            self.mark = other.mark.clone();
            self.when = other.when;
        }
        if (other.renames, &other.name) > (self.renames, &self.name) {
            self.name.clone_from(&other.name);
            self.renames = other.renames;
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_id_and_time(&self.id, self.when)?;
        check_name(&self.name)?;
        match &self.mark {
            Mark::Pegs { pegs, .. } if !(1..=32).contains(pegs) => {
                Err(Fault::Damaged(format!("no game ends with {pegs} pegs")))
            }
            Mark::Day { words, .. } if words.len() > 200 => Err(Fault::damaged("the result is too long")),
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_id_and_time(id: &str, time: u64) -> Result<(), Fault> {
    if id.is_empty() || id.len() > 64 {
        return Err(Fault::damaged("the id is empty or too long"));
    }
    if time > LATEST_TIME { Err(Fault::damaged("the date is after the year 9999")) } else { Ok(()) }
}

pub(crate) fn check_name(name: &str) -> Result<(), Fault> {
    match name.trim().len() {
        0 => Err(Fault::damaged("the name is empty")),
        _ if name.len() > LONGEST_NAME_BYTES => Err(Fault::damaged("the name is too long")),
        _ => Ok(()),
    }
}
