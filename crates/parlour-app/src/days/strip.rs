//! One player's day in all three games, and the few lines in which they send it to friends.

use std::fmt;

use parlour_core::Date;
use parlour_records::{Day, GameId};

use super::{FinishedDay, Streaks};
use crate::{Context, Text, text};

/// Day number 1 is January 1, 2025. Friends compare these numbers, so this may not change.
const DAYS_BEFORE_THE_FIRST: i32 = 20_088;

/// How one of a day's games stands.
#[derive(Clone, Debug, PartialEq)]
pub enum DayMark {
    Unplayed,
    /// It was tried, and has yet to be won.
    Lost,
    Finished(FinishedDay),
}

impl DayMark {
    /// One for each game, from rows of any dates.
    pub(crate) fn of_each_game(days: &[Day], date: Date) -> [Self; 3] {
        GameId::ALL.map(|game| {
            let day = days.iter().find(|day| (day.game(), day.date()) == (game, date));
            match day.and_then(FinishedDay::of) {
                Some(finished) => Self::Finished(finished),
                None if day.is_some_and(|day| day.was_lost) => Self::Lost,
                None => Self::Unplayed,
            }
        })
    }

    pub fn words(&self) -> Text {
        match self {
            Self::Unplayed => text::day_unplayed(),
            Self::Lost => text::day_lost(),
            Self::Finished(day) if day.is_late => text::day_result_late(day.result.clone()),
            Self::Finished(day) => day.result.clone(),
        }
    }

    fn emoji(&self) -> String {
        match self {
            Self::Unplayed => "➖".to_owned(),
            Self::Lost => "❌".to_owned(),
            Self::Finished(FinishedDay { stars: None, .. }) => "✅".to_owned(),
            Self::Finished(FinishedDay { stars: Some(stars), .. }) => "⭐".repeat(*stars as usize),
        }
    }
}

/// As text it is what the player sends. It gives no move away.
#[derive(Clone, Debug, PartialEq)]
pub struct DayStrip {
    pub date: Date,
    /// In the order of [`GameId::ALL`].
    pub marks: [DayMark; 3],
    /// The streak on that day, if the day counted toward one.
    pub streak: Option<u32>,
    site_address: Option<String>,
}

impl DayStrip {
    pub(crate) fn new(cx: &Context, date: Date, days: &[Day], streaks: &Streaks) -> Self {
        Self {
            date,
            marks: DayMark::of_each_game(days, date),
            streak: streaks.includes(date).then(|| streaks.on(date)),
            site_address: cx.device.site_address().map(str::to_owned),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks.iter().all(|mark| *mark == DayMark::Unplayed)
    }

    /// Such as "Parlour #428".
    pub fn heading(&self) -> Text {
        match self.date.days() - DAYS_BEFORE_THE_FIRST {
            number @ 1.. => text::day_share_number(number.to_string()),
            _ => text::parlour_title(),
        }
    }

    /// All that the emoji say, for a screen reader.
    fn sentence(&self) -> Text {
        let played = GameId::ALL.into_iter().zip(&self.marks).filter(|(_, mark)| **mark != DayMark::Unplayed);
        let games = played.map(|(game, mark)| {
            text::DayShareGame { game: text::game_title(game), result: mark.words() }.text()
        });
        let parts =
            std::iter::once(text::short_date(self.date)).chain(games).chain(self.streak.map(text::streak));
        text::sentences(parts.map(text::day_share_part))
    }
}

impl fmt::Display for DayStrip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [tokens, gems, pegs] = self.marks.each_ref().map(DayMark::emoji);
        write!(f, "{}\n🔴{tokens} 💎{gems} 🟢{pegs}", self.heading())?;
        self.streak.iter().try_for_each(|days| write!(f, " 🔥{days}"))?;
        write!(f, "\n{}", self.sentence())?;
        self.site_address.iter().try_for_each(|address| write!(f, "\n{address}"))
    }
}
