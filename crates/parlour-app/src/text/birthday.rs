//! Birthdays as the player's language writes them.

use std::array;

use parlour_core::{BirthdayReading, Date, DateOrder, DateWords};

use super::Catalogue;
use crate::text;

/// Reads a typed birthday with the language's order and words. The reading's `alternatives` are
/// the other dates that it could mean, and each one's `to_string` reads the same in every language.
pub fn read_birthday(typed: &str, today: Date) -> BirthdayReading {
    let is_day_first = text::language_date_order().to_string() == "day-first";
    let order = if is_day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst };
    // The core knows the English words.
    let words = Catalogue::in_use().map(|_| date_words());
    BirthdayReading::new(typed, today, order, words.as_ref())
}

fn date_words() -> DateWords {
    let names = |month: usize| {
        let (full, short) = (text::month(month), text::month_short(month));
        format!("{full} {short} {}", text::language_other_month_names(month)).replace('.', "")
    };
    DateWords {
        months: array::from_fn(|index| names(index + 1)),
        weekdays: array::from_fn(|index| text::weekday(index).to_string()),
        days: array::from_fn(|index| text::language_day_words(index + 1).to_string()),
        ignored: text::language_ignored_date_words().to_string(),
    }
}
