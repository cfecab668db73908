//! Whether a game counts, and why not.

use parlour_core::Date;
use parlour_records::Save;

use crate::{Context, Text, text};

/// A day's game that is in play at midnight still counts for this long.
const GRACE_MS: u64 = 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It may enter a top 10.
    Ranked,
    /// It may enter a top 10, below an equal result without help.
    Assisted,
    /// It is the game of the day, or was when it ended, and counts toward a streak.
    Today,
    Unranked(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A hint or an undo was used.
    Help,
    FromLink,
    AnotherDay,
    /// It repeats a game that the player has seen.
    Practice,
    /// The computer played some of it.
    Shown,
    /// Another tab went on with the same game, so this one may repeat moves with hindsight.
    TwoTabs,
    /// Its kind of game has no list.
    Casual,
}

/// The word by which a save remembers each reason.
const STORED_REASONS: [(Reason, &str); 7] = [
    (Reason::Help, "help"),
    (Reason::FromLink, "link"),
    (Reason::AnotherDay, "another-day"),
    (Reason::Practice, "practice"),
    (Reason::Shown, "shown"),
    (Reason::TwoTabs, "two-tabs"),
    (Reason::Casual, "casual"),
];

/// All that decides a game's standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The standing without regard to help.
    pub standing: Standing,
    pub is_assisted: bool,
    /// The date whose game this is, whether or not it still counts.
    pub day: Option<Date>,
}

impl Terms {
    pub(crate) const RANKED: Self = Self { standing: Standing::Ranked, is_assisted: false, day: None };

    pub(crate) fn unranked(reason: Reason) -> Self {
        Self { standing: Standing::Unranked(reason), ..Self::RANKED }
    }

    /// The terms of a date's game that begins now.
    pub fn daily(cx: &Context, date: Date) -> Self {
        let standing =
            if cx.today() == Some(date) { Standing::Today } else { Standing::Unranked(Reason::AnotherDay) };
        Self { standing, is_assisted: false, day: Some(date) }
    }

    pub(super) fn read(save: &Save) -> Self {
        let origin = save.origin.as_deref().unwrap_or_default();
        let (word, date) = origin.split_once(' ').unwrap_or((origin, ""));
        let stored = STORED_REASONS.into_iter().find(|&(_, stored)| stored == word);
        let standing = match (&save.day, stored) {
            (Some(_), _) => Standing::Today,
            (None, _) if save.ranked => Standing::Ranked,
            (None, stored) => Standing::Unranked(stored.map_or(Reason::Practice, |(reason, _)| reason)),
        };
        Self { standing, is_assisted: save.assisted, day: save.day.as_deref().unwrap_or(date).parse().ok() }
    }

    pub(super) fn write(self, save: &mut Save) {
        let day = self.day.map(|date| date.to_string());
        (save.ranked, save.assisted) = (self.standing == Standing::Ranked, self.is_assisted);
        match STORED_REASONS.into_iter().find(|&(reason, _)| self.standing == Standing::Unranked(reason)) {
            Some((_, word)) => save.origin = Some(day.map_or(word.to_owned(), |day| format!("{word} {day}"))),
            None => save.day = day,
        }
    }

    /// Stops a day's game from counting once that day is over.
    pub(super) fn check_day(&mut self, cx: &Context) {
        let counting_days = [cx.today(), cx.date_at(cx.now.wall_time.saturating_sub(GRACE_MS))];
        if self.standing == Standing::Today && !counting_days.contains(&self.day) {
            self.standing = Standing::Unranked(Reason::AnotherDay);
        }
    }
}

/// Whether a visit to the game of `date` should go on with `save`. A try that was forfeited, or begun before its
/// day, gives way to a fresh one.
pub(crate) fn continues_day(cx: &Context, save: &Save, date: Date) -> bool {
    let Terms { standing, day, .. } = Terms::read(save);
    let is_late = standing == Standing::Unranked(Reason::AnotherDay) && day < cx.today();
    day == Some(date) && (standing == Standing::Today || is_late)
}

impl Standing {
    /// What the page calls a game of this standing and `day`. An ordinary ranked game needs no label.
    pub fn label(self, day: Option<Date>, today: Option<Date>) -> Option<Text> {
        let date = || day.map(text::short_date).unwrap_or_default();
        Some(match self {
            Self::Ranked | Self::Unranked(Reason::Casual) => return None,
            Self::Assisted => text::standing_assisted(),
            Self::Today if day == today => text::standing_today(),
            Self::Today => text::standing_last_night(date()),
            Self::Unranked(Reason::Help) => text::standing_help(),
            Self::Unranked(Reason::FromLink) => text::standing_link(),
            Self::Unranked(Reason::AnotherDay) => text::standing_another_day(date()),
            Self::Unranked(Reason::Practice) => text::standing_practice(),
            Self::Unranked(Reason::Shown) => text::standing_shown(),
            Self::Unranked(Reason::TwoTabs) => text::standing_two_tabs(),
        })
    }
}
