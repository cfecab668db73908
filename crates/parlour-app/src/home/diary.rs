//! What the player has done in the games of the days, in all three games.

use parlour_core::Date;
use parlour_records::{GameId, Save};

use crate::days::{FinishedDay, History, Streaks};
use crate::match_three::journey::is_journey_save;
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
pub struct Day {
    pub date: Date,
    pub played: Option<Played>,
}

impl Day {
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

struct GameDays {
    game: GameId,
    history: History,
    unfinished: Vec<Save>,
}

pub struct Diary {
    pub streaks: Streaks,
    games: [GameDays; 3],
}

impl Diary {
    pub(super) fn read(cx: &mut Context) -> Self {
        let read =
            |game| GameDays { game, history: History::read(cx, game), unfinished: cx.store.unfinished(game) };
        Self { games: GameId::ALL.map(read), streaks: Streaks::read(cx) }
    }

    /// Whether no day's game has ever been finished, and no game is under way.
    pub(super) fn is_empty(&self) -> bool {
        self.games.iter().all(|days| days.history.is_empty() && days.unfinished.is_empty())
    }

    pub(super) fn result(&self, game: GameId, date: Date) -> Option<FinishedDay> {
        self.games.iter().find(|days| days.game == game)?.history.result(date)
    }

    pub(super) fn is_begun(&self, cx: &Context, game: GameId, date: Date) -> bool {
        let mut saves = self.games.iter().filter(|days| days.game == game).flat_map(|days| &days.unfinished);
        saves.any(|save| is_days_game(cx, game, save, date))
    }

    pub(super) fn played(&self, date: Date) -> Option<Played> {
        let results: Vec<_> = self.games.iter().filter_map(|days| days.history.result(date)).collect();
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
            (days, best) if days < best => text::home_streak_and_best(days, best),
            (days, _) if !self.streaks.includes(today) => text::home_streak_at_stake(days),
            (days, _) => text::home_streak(days),
        }
    }
}

/// Whether the home page's link to `date` goes on with `save`. Match-3's leads to a level, never to a timed game.
pub(super) fn is_days_game(cx: &Context, game: GameId, save: &Save, date: Date) -> bool {
    continues_day(cx, save, date) && (game != GameId::MatchThree || is_journey_save(save))
}
