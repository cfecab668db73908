//! What the player has done in the games of the days, in all three games.

use parlour_core::Date;
use parlour_records::{GameId, GameRecord, UnfinishedGame};

use crate::days::{DayStrip, Streaks};
use crate::match_three::journey::is_level;
use crate::session::continues_day;
use crate::{Context, Text, text};

/// When the first of a day's three games was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    OnTheDay,
    Late,
}

/// A day of the week's strip or of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub date: Date,
    pub played: Option<Played>,
}

impl CalendarDay {
    /// What a screen reader calls it.
    pub fn name(self) -> Text {
        let date = text::full_date(self.date);
        match self.played {
            None => date,
            Some(Played::OnTheDay) => text::home_day_played(date),
            Some(Played::Late) => text::home_day_played_late(date),
        }
    }
}

pub struct DailyResults {
    pub streaks: Streaks,
    /// Those of this year and the last.
    days: Vec<parlour_records::Day>,
    /// The games in progress of the dates on the screen.
    begun: Vec<GameRecord>,
}

impl DailyResults {
    pub(super) fn read(cx: &mut Context) -> Self {
        let years = cx.today().into_iter().flat_map(|today| [today.year().saturating_sub(1), today.year()]);
        let days = years.flat_map(|year| cx.store.progress_in(&year.to_string())).collect();
        Self { days, begun: Vec::new(), streaks: Streaks::read(cx) }
    }

    pub(super) fn read_begun(&mut self, cx: &mut Context, unfinished: &[UnfinishedGame], dates: &[Date]) {
        let of_dates = unfinished.iter().filter(|game| game.day.is_some_and(|day| dates.contains(&day)));
        self.begun = of_dates.filter_map(|game| cx.store.read_unfinished(game)).collect();
    }

    /// Whether no day's game has been played or is under way.
    pub(super) fn is_empty(&self) -> bool {
        let has_ended = |day: &parlour_records::Day| day.result.is_some() || day.was_lost;
        self.streaks.best() == 0 && !self.days.iter().any(has_ended) && self.begun.is_empty()
    }

    pub(super) fn strip(&self, cx: &Context, date: Date) -> DayStrip {
        DayStrip::new(cx, date, &self.days, &self.streaks)
    }

    pub(super) fn is_begun(&self, cx: &Context, game: GameId, date: Date) -> bool {
        self.begun.iter().any(|record| record.game() == game && is_days_game(cx, record, date))
    }

    pub(super) fn played(&self, date: Date) -> Option<Played> {
        let results: Vec<_> =
            self.days.iter().filter(|day| day.date() == date).filter_map(|day| day.result).collect();
        if self.streaks.includes(date) || results.iter().any(|result| !result.is_late) {
            Some(Played::OnTheDay)
        } else {
            (!results.is_empty()).then_some(Played::Late)
        }
    }

    /// The current streak and the best, or how to start one.
    pub fn streak_line(&self, today: Date) -> Text {
        match (self.streaks.on(today), self.streaks.best()) {
            (_, 0) => text::home_streak_none(),
            (0, best) => text::home_streak_lost(best),
            (days, best) if days < best => text::HomeStreakAndBest { days, best }.text(),
            (days, _) if !self.streaks.includes(today) => text::home_streak_at_stake(days),
            (days, _) => text::home_streak(days),
        }
    }
}

/// Whether the home page's link to `date` goes on with `record`. Match-3's leads to a level, never to a timed game.
pub(super) fn is_days_game(cx: &Context, record: &GameRecord, date: Date) -> bool {
    continues_day(cx, record, date) && (record.game() != GameId::MatchThree || is_level(record))
}
