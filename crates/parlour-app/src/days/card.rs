use parlour_core::Date;
use parlour_records::{Day, GameId};

use super::{DayMark, DayStrip, FinishedDay, Streaks};
use crate::{Context, Text, text};

/// The best result in one day's game, with its streak.
#[derive(Clone, Debug, PartialEq)]
pub struct DayCard {
    pub result: Text,
    /// The streak on that day, in any of the games.
    pub streak: u32,
    /// Today's streak in words. An earlier day's streak may have been lost since, so its remark says only
    /// whether the day counted.
    pub remark: Text,
    /// The whole day, for the player to send to friends.
    pub to_share: DayStrip,
    /// Whether this is an earlier day, and today's game has not been finished.
    pub is_today_waiting: bool,
}

impl DayCard {
    /// There is none until the day's game has been finished.
    pub(crate) fn read(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        let FinishedDay { result, is_late, .. } = FinishedDay::read(cx, game, date)?;
        let is_today_waiting =
            cx.today().is_some_and(|today| date < today && FinishedDay::read(cx, game, today).is_none());
        let (days, streaks) = (days_around(cx, date), Streaks::read(cx));
        let streak = if is_late { 0 } else { streaks.on(date) };
        let remark = match cx.today() {
            _ if is_late => text::day_played_late(),
            Some(today) if today == date => text::streak(streak),
            _ => text::day_counted(text::short_date(date)),
        };
        let to_share = DayStrip::new(cx, date, &days, &streaks);
        Some(Self { result, streak, remark, to_share, is_today_waiting })
    }
}

/// Where one of today's games leads once it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayStep {
    Game(GameId),
    /// All three have been played.
    Result,
}

impl DayStep {
    /// There is none after the game of another day.
    pub(crate) fn after(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        let place =
            GameId::ALL.iter().position(|&other| other == game).filter(|_| cx.today() == Some(date))?;
        if !cx.device.shares_storage {
            // Each page has its own storage, so this page cannot tell which other games were played, and the
            // home page has no result to show.
            return GameId::ALL.get(place + 1).copied().map(Self::Game);
        }
        let marks = DayMark::of_each_game(&days_around(cx, date), date);
        let mut others = [1, 2].into_iter().map(|step| (place + step) % GameId::ALL.len());
        let unplayed = others.find(|&other| marks[other] == DayMark::Unplayed);
        Some(unplayed.map_or(Self::Result, |other| Self::Game(GameId::ALL[other])))
    }

    pub fn label(self) -> Text {
        match self {
            Self::Game(game) => text::day_next_game(text::game_title(game)),
            Self::Result => text::day_see_result(),
        }
    }
}

/// The rows of the date's year.
pub(super) fn days_around(cx: &mut Context, date: Date) -> Vec<Day> {
    cx.store.progress_in(&date.year().to_string())
}
