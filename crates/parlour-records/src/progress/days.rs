//! The games of the days, and the streak that they share.

use std::cmp::Reverse;

use parlour_core::Date;
use serde::{Deserialize, Serialize};

use super::progress;
use crate::record::{Fault, Record, is_default, require, require_time};
use crate::{GameId, text_form};

/// How a player has done in one game of one date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    id: DayId,
    /// The best finish so far.
    pub result: Option<DayResult>,
    /// Help carries over to every later try at the same game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_helped: bool,
    /// Whether a try has ended without a result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_lost: bool,
    /// How many minutes ahead of UTC the clock was, where the game was played on its day. A merge keeps the
    /// more westerly zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub utc_offset: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DayId(#[serde(with = "text_form::one")] Date, GameId);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    pub summary: DaySummary,
    /// The day keeps its result with the most merit.
    pub merit: u32,
    /// A result from the day itself beats any later one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_late: bool,
    pub when: u64,
}

/// How a day's game went, with no move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DaySummary {
    /// It was finished, and no more is known.
    Done,
    /// Connect Four's puzzle, solved after `slips` wrong moves.
    Puzzle { win_in: u32, slips: u32, assisted: bool, ms: u32 },
    /// Match-3's timed game.
    Timed { score: u32, level: u32 },
    /// A level of Match-3's journey, won.
    Level { swaps: u32, par: u32, assisted: bool },
    /// Hi-Q's puzzle, finished with `pegs` left.
    Pegs { pegs: u32, centre: bool, assisted: bool, ms: u32 },
}

impl Day {
    /// A day on which nothing has happened yet.
    pub fn new(game: GameId, date: Date) -> Self {
        Self { id: DayId(date, game), result: None, was_helped: false, was_lost: false, utc_offset: None }
    }

    #[must_use]
    pub fn finished(self, result: DayResult) -> Self {
        Self { result: Some(result), ..self }
    }

    #[must_use]
    pub fn helped(self) -> Self {
        Self { was_helped: true, ..self }
    }

    #[must_use]
    pub fn lost(self) -> Self {
        Self { was_lost: true, ..self }
    }

    #[must_use]
    pub fn played_at(self, utc_offset: i32) -> Self {
        Self { utc_offset: Some(utc_offset), ..self }
    }

    pub fn game(&self) -> GameId {
        self.id.1
    }

    pub fn date(&self) -> Date {
        self.id.0
    }
}

progress!(Day, "days", id: DayId, part: |day: &Day| day.date().year().to_string());

impl Record for Day {
    fn merge(&mut self, other: Self) {
        // Of two equal results the first stands.
        let order =
            |result: &DayResult| (!result.is_late, result.merit, Reverse(result.when), result.summary);
        self.result = self.result.into_iter().chain(other.result).max_by_key(order);
        self.was_helped |= other.was_helped;
        self.was_lost |= other.was_lost;
        self.utc_offset = self.utc_offset.into_iter().chain(other.utc_offset).min();
    }

    fn check(&self) -> Result<(), Fault> {
        require(self.utc_offset.is_none_or(|minutes| minutes.unsigned_abs() <= 24 * 60), "utc_offset")?;
        require_time(self.result.map_or(0, |result| result.when), "when")
    }
}

/// Days in a row on each of which a game was finished. Streaks that touch or overlap are one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    /// Its first date. Version 1 kept only the length of an old best streak.
    #[serde(with = "text_form::optional")]
    pub id: Option<Date>,
    /// A length of 0 marks a date that travel skipped. Such a date joins the streaks on both sides, and is not counted.
    pub days: u32,
}

progress!(Streak, "streaks", id: Option<Date>);

impl Record for Streak {
    fn merge(&mut self, other: Self) {
        self.days = self.days.max(other.days);
    }

    fn check(&self) -> Result<(), Fault> {
        require(self.days <= 100_000, "days")
    }
}
