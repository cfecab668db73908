//! One game's results by day.
//!
//! They are stored twice. The list that the first release reads has the last 60 that were played on the day, in
//! English words. A progress set has more of them, late ones too, as data that any language can word.

use parlour_core::Date;
use parlour_records::{Entry, GameId, List, Mark, Progress, ProgressEntry};
use serde::Deserialize;

use super::{DayResult, DaySummary, Streaks};
use crate::{Context, Text, text};

/// For each game. The calendar reaches back almost as far.
const KEPT_DAYS: usize = 400;

/// The best result in one day's game. One from the day itself beats any later one.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedDay {
    pub result: Text,
    pub is_late: bool,
}

pub struct History {
    in_words: Vec<Entry>,
    as_data: Vec<ProgressEntry>,
}

impl History {
    pub(crate) fn read(cx: &mut Context, game: GameId) -> Self {
        Self { in_words: cx.store.entries(List::Days(game)), as_data: cx.store.progress(progress(game)) }
    }

    pub fn is_empty(&self) -> bool {
        self.in_words.is_empty() && self.as_data.is_empty()
    }

    pub fn result(&self, date: Date) -> Option<FinishedDay> {
        let id = date.to_string();
        let as_data = self.as_data.iter().find(|entry| entry.id == id);
        let in_words = self.in_words.iter().find_map(|entry| match &entry.mark {
            Mark::Day { merit, words, .. } if entry.id == id => Some((*merit, words)),
            _ => None,
        });
        let summary = as_data.and_then(|entry| DaySummary::deserialize(&entry.data).ok());
        let rank = as_data.map_or(&[][..], |entry| &entry.rank);
        match in_words {
            // The first release wrote this result, or a later one wrote a kind of summary that is unknown here.
            Some((merit, words)) if summary.is_none() || rank < &[ON_THE_DAY, merit.into()][..] => {
                Some(FinishedDay { result: Text::of(words), is_late: false })
            }
            _ => as_data.map(|_| FinishedDay {
                result: summary.map_or_else(text::day_done, DaySummary::text),
                is_late: rank.first() != Some(&ON_THE_DAY),
            }),
        }
    }
}

/// The first number of an entry's rank.
const ON_THE_DAY: i64 = 1;
const LATE: i64 = 0;

pub(crate) fn record_on_the_day(cx: &mut Context, game: GameId, date: Date, result: &DayResult) {
    cx.store.finish_day(game, date, result.merit, &result.summary.text().in_english(), cx.now.wall_time);
    record(cx, game, date, result, ON_THE_DAY);
    Streaks::remember(cx, date);
}

/// Marks a past day as played, and leaves the streaks alone.
pub(crate) fn record_late(cx: &mut Context, game: GameId, date: Date, result: &DayResult) {
    record(cx, game, date, result, LATE);
}

fn record(cx: &mut Context, game: GameId, date: Date, result: &DayResult, timing: i64) {
    let when = cx.now.wall_time;
    // Of two equal results the first stands, as it does in the list.
    let rank = vec![timing, result.merit.into(), -(when as i64)];
    let data = serde_json::to_value(result.summary).unwrap_or_default();
    cx.store.advance(progress(game), ProgressEntry { id: date.to_string(), rank, when, data });
}

fn progress(game: GameId) -> Progress {
    let name = match game {
        GameId::ConnectFour => "days.connect-four",
        GameId::MatchThree => "days.match-3",
        GameId::HiQ => "days.hi-q",
    };
    Progress { name, room: KEPT_DAYS }
}
