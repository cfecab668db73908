//! How a game came to be on the screen.

use parlour_core::Date;
use parlour_records::{GameId, GameRecord};

use super::continues_day;
use crate::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player chose it, so the page's plain address opens it until they choose another.
    Own,
    /// A link or a date chose it.
    Link,
}

/// A stored game that is to go on.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) origin: Origin,
    pub(crate) record: GameRecord,
}

/// The game on the screen, as the address needs to know it.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownGame {
    pub id: String,
    pub origin: Origin,
    /// A game in which nothing has happened may not be worth storing yet.
    pub is_stored: bool,
}

impl SavedGame {
    /// The latest try at the game of `date` that is `wanted` and should go on.
    pub(crate) fn of_day(
        cx: &mut Context,
        game: GameId,
        date: Date,
        wanted: fn(&GameRecord) -> bool,
    ) -> Option<Self> {
        let mut records = cx.store.games_of_day(game, date).into_iter();
        let record = records
            .find(|record| !record.has_lost_moves && wanted(record) && continues_day(cx, record, date))?;
        Some(Self { origin: Origin::Link, record })
    }
}
