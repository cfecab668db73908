use parlour_core::Date;
use parlour_records::GameId;

use crate::{Context, Text, text};

/// The best result in one day's game, with its streak.
#[derive(Clone, Debug, PartialEq)]
pub struct DayCard {
    pub result: Text,
    pub streak: u32,
    /// All of it in one line, for the player to send to friends.
    pub to_share: Text,
}

impl DayCard {
    /// There is none until the day's game has been finished.
    pub(crate) fn read(cx: &mut Context, game: GameId, date: Date) -> Option<Self> {
        let (result, streak) = (Text::of(cx.store.day_result(game, date)?), cx.store.streak(game, date));
        let to_share = text::day_to_share(text::game_title(game), date.to_string(), result.clone(), streak);
        Some(Self { result, streak, to_share })
    }
}
