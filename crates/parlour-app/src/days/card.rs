use parlour_core::Date;
use parlour_records::GameId;

use super::{FinishedDay, Streaks};
use crate::{Context, Text, text};

/// The best result in one day's game, with its streak.
#[derive(Clone, Debug, PartialEq)]
pub struct DayCard {
    pub result: Text,
    /// The streak on that day, in any of the games.
    pub streak: u32,
    /// Today's streak in words. An earlier day's may have been lost since, so that says only whether it counted.
    pub remark: Text,
    /// All of it in one line, for the player to send to friends.
    pub to_share: Text,
    /// Whether this is an earlier day, and today's game has not been finished.
    pub is_today_waiting: bool,
}

impl DayCard {
    /// There is none until the day's game has been finished.
    pub(crate) fn read(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        let FinishedDay { result, is_late } = FinishedDay::read(cx, game, date)?;
        let is_today_waiting =
            cx.today().is_some_and(|today| date < today && FinishedDay::read(cx, game, today).is_none());
        let (title, day) = (text::game_title(game), text::short_date(date));
        Some(if is_late {
            let to_share = text::DayToShareLate { game: title, date: day, result: result.clone() }.text();
            Self { result, streak: 0, remark: text::day_played_late(), to_share, is_today_waiting }
        } else {
            let streak = Streaks::read(cx).on(date);
            let to_share =
                text::DayToShare { game: title, date: day.clone(), result: result.clone(), days: streak }
                    .text();
            let remark = if cx.today() == Some(date) { text::streak(streak) } else { text::day_counted(day) };
            Self { result, streak, remark, to_share, is_today_waiting }
        })
    }
}
