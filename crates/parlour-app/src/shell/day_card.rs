use parlour_core::Date;
use parlour_records::GameId;

use crate::days::{FinishedDay, History, Streaks};
use crate::{Context, Text, text};

/// The best result in one day's game, with its streak.
#[derive(Clone, Debug, PartialEq)]
pub struct DayCard {
    pub result: Text,
    /// The streak on that day, in any of the games.
    pub streak: u32,
    /// The streak in words, or that the game was played too late to be part of one.
    pub remark: Text,
    /// All of it in one line, for the player to send to friends.
    pub to_share: Text,
}

impl DayCard {
    /// There is none until the day's game has been finished.
    pub(crate) fn read(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        // This runs after every move, and today's game can be told to be unfinished without the whole history.
        if cx.today() == Some(date) {
            cx.store.day_result(game, date)?;
        }
        let FinishedDay { result, is_late } = History::read(cx, game).result(date)?;
        let (title, day) = (text::game_title(game), date.to_string());
        Some(if is_late {
            let to_share = text::day_to_share_late(title, day, result.clone());
            Self { result, streak: 0, remark: text::day_played_late(), to_share }
        } else {
            let streak = Streaks::read(cx).on(date);
            let to_share = text::day_to_share(title, day, result.clone(), streak);
            Self { result, streak, remark: text::streak(streak), to_share }
        })
    }
}
