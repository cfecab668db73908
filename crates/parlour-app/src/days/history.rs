//! The results of days' games.

use parlour_core::Date;
use parlour_records::{Day, DayResult, GameId};

use super::summary::stars;
use super::{Streaks, summary_text};
use crate::{Context, Text};

/// The best result in one day's game. One from the day itself beats any later one.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedDay {
    pub result: Text,
    /// From 1 to 3, unless its kind of game has no such measure.
    pub stars: Option<u32>,
    pub is_late: bool,
}

impl FinishedDay {
    pub(crate) fn read(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        Self::of(&cx.store.progress_with(Day::new(game, date)))
    }

    pub(crate) fn of(day: &Day) -> Option<Self> {
        let DayResult { summary, is_late, .. } = day.result?;
        Some(Self { result: summary_text(summary), stars: stars(summary), is_late })
    }
}

/// A late result marks its day as played, and leaves the streaks alone.
pub(crate) fn record(cx: &mut Context, game: GameId, date: Date, result: DayResult) {
    cx.store.add_progress(Day::new(game, date).finished(result));
    if !result.is_late {
        Streaks::add_day(cx, date);
    }
}
