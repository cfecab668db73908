//! Times, dates and lists as the pages write them.

use parlour_core::Date;
use parlour_records::GameId;

use super::Text;
use crate::text;

/// Such as `1:23`, or `1:02:03` past an hour.
pub fn duration(ms: u32) -> Text {
    let seconds = ms / 1000;
    Text::of(match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    })
}

/// Such as "Jan 1, 2019".
pub fn short_date(date: Date) -> Text {
    text::DateShort {
        month: text::month_short(u32::from(date.month())),
        day: u32::from(date.day()),
        year: date.year().to_string(),
    }
    .text()
}

/// Such as "Tuesday, January 1, 2019".
pub fn full_date(date: Date) -> Text {
    let (weekday, month) = (text::weekday(date.weekday() as u32), text::month(u32::from(date.month())));
    text::DateFull { weekday, month, day: u32::from(date.day()), year: date.year().to_string() }.text()
}

pub fn game_title(game: GameId) -> Text {
    match game {
        GameId::ConnectFour => text::connect_four_title(),
        GameId::MatchThree => text::match_three_title(),
        GameId::HiQ => text::hi_q_title(),
    }
}

/// What the browser's tab calls a game's page, or the home page.
pub fn page_title(game: Option<GameId>) -> Text {
    game.map_or_else(text::parlour_title, |game| text::tab_title(game_title(game)))
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(|first, second| text::TwoSentences { first, second }.text()).unwrap_or_default()
}

/// Such as "d2, peg, can jump".
pub fn commas(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(|first, second| text::ListComma { first, second }.text()).unwrap_or_default()
}

/// Such as "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = Text>) -> Text {
    list(items.into_iter().collect(), |first, last| text::ListAnd { first, last }.text())
}

/// Such as "a, b or c".
pub fn any_of(items: impl IntoIterator<Item = Text>) -> Text {
    list(items.into_iter().collect(), |first, last| text::ListOr { first, last }.text())
}

fn list(mut items: Vec<Text>, join_last: fn(Text, Text) -> Text) -> Text {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join_last(commas(items), last) }
}
