//! Reads a birthday the way people type one.

mod day_words;
mod fault;
mod language;
mod shapes;
mod tidy;

pub use fault::BirthdayFault;
pub use language::DateWords;

use crate::date::days_in_month;
use crate::{Date, ReadError, ReadErrorKind};
use shapes::{Order, Parts};

const LONGEST: u32 = 100;
const EARLIEST_YEAR: u16 = 1900;

/// Which number comes first in a date such as `3/4/1990`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// It is March 4.
    MonthFirst,
    /// It is April 3.
    DayFirst,
}

/// What a typed birthday means, and what else it could mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BirthdayReading {
    /// The date, or why the text is refused.
    pub date: Result<Date, ReadError>,
    /// The other possible birthdays that its numbers give in either order, for the player to choose from.
    /// There are two only when the text is refused as ambiguous.
    pub alternatives: Vec<Date>,
}

impl Date {
    /// Reads a typed birthday that lies between 1900 and `today`.
    ///
    /// Months are English names, three or more of their first letters, or numbers. In numbers the month
    /// comes before the day. The exception is a date with dots, which is read in whichever order is
    /// possible, and refused when both are.
    ///
    /// ```
    /// use parlour_core::Date;
    ///
    /// let today: Date = "2026-06-01".parse()?;
    /// for typed in ["3/4/2001", "Mar. 4, 2001", "Sunday the 4th of March 2001", "2001-03-04"] {
    ///     assert_eq!(Date::from_birthday(typed, today)?.to_string(), "2001-03-04");
    /// }
    /// let refusal = Date::from_birthday("4/31/1990", today).unwrap_err();
    /// assert_eq!(refusal.to_string(), "April has 30 days, so there is no April 31.");
    /// # Ok::<(), parlour_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// A full sentence for the player, which names the cause. Over 100 characters are refused unread.
    pub fn from_birthday(typed: &str, today: Date) -> Result<Date, ReadError> {
        BirthdayReading::new(typed, today, DateOrder::MonthFirst, None).date
    }
}

impl BirthdayReading {
    /// Reads like [`Date::from_birthday`], with numbers in `order`, and with the words of `language` beside
    /// the English ones. Where the day comes first, a date with dots is never ambiguous.
    ///
    /// ```
    /// use parlour_core::{BirthdayReading, Date, DateOrder};
    ///
    /// let today: Date = "2026-06-01".parse()?;
    /// let reading = BirthdayReading::new("3/4/1990", today, DateOrder::DayFirst, None);
    /// assert_eq!(reading.date?.to_string(), "1990-04-03");
    /// assert_eq!(reading.alternatives, ["1990-03-04".parse()?]);
    /// # Ok::<(), parlour_core::ReadError>(())
    /// ```
    pub fn new(typed: &str, today: Date, order: DateOrder, language: Option<&DateWords>) -> Self {
        let (date, alternatives) = match Numbers::read(typed, today, language) {
            Ok(numbers) => {
                let date = numbers.date(order, today);
                (date, numbers.alternatives(date.ok(), today))
            }
            Err(fault) => (Err(fault), Vec::new()),
        };
        Self { date: date.map_err(|fault| ReadErrorKind::Birthday(fault).into()), alternatives }
    }
}

/// A whole date as numbers, before it is known to exist.
struct Numbers {
    year: u16,
    /// The month if the order is certain, and otherwise the number that was typed first.
    first: u16,
    second: u16,
    order: Order,
    weekday: Option<u8>,
}

impl Numbers {
    fn read(typed: &str, today: Date, language: Option<&DateWords>) -> Result<Self, BirthdayFault> {
        if typed.chars().nth(LONGEST as usize).is_some() {
            return Err(BirthdayFault::TooLong { limit: LONGEST });
        }
        let mut text = tidy::tidy(typed);
        if text.is_empty() {
            return Err(BirthdayFault::Empty);
        }
        if let Some(language) = language {
            text = language.simplify(&text);
        }
        let text = day_words::with_day_as_number(&text, language);
        let Parts { year, month, month_name, day, weekday, order } =
            shapes::split(&text, language).ok_or(BirthdayFault::NotADate)?;
        let first = match month_name {
            Some(name) => language::month_called(name, language).ok_or(BirthdayFault::UnknownMonth)?.into(),
            None => month.ok_or(BirthdayFault::MissingMonthAndDay)?,
        };
        let second = day.ok_or(BirthdayFault::MissingDay)?;
        let year = full_year(year.ok_or(BirthdayFault::MissingYear)?)?;
        if year > today.year() {
            return Err(BirthdayFault::InTheFuture);
        }
        Ok(Self { year, first, second, order, weekday })
    }

    fn date(&self, usual: DateOrder, today: Date) -> Result<Date, BirthdayFault> {
        let (month, day) = match (self.order, usual) {
            (Order::Certain, _) | (_, DateOrder::MonthFirst) => (self.first, self.second),
            (_, DateOrder::DayFirst) => (self.second, self.first),
        };
        let is_month = |number| (1..=12).contains(&number);
        match self.order {
            Order::Dotted if is_month(day) && !is_month(month) => self.birthday(day, month, today),
            Order::Dotted if is_month(day) && day != month && usual == DateOrder::MonthFirst => {
                Err(BirthdayFault::Ambiguous { first: month as u8, second: day as u8 })
            }
            Order::Usual if is_month(day) && (13..=31).contains(&month) => {
                let (year, month, day) = (self.year, day as u8, month as u8);
                Err(match usual {
                    DateOrder::MonthFirst => BirthdayFault::MonthComesFirst { year, month, day },
                    DateOrder::DayFirst => BirthdayFault::DayComesFirst { year, month, day },
                })
            }
            _ => self.birthday(month, day, today),
        }
    }

    fn alternatives(&self, chosen: Option<Date>, today: Date) -> Vec<Date> {
        if matches!(self.order, Order::Certain) {
            return Vec::new();
        }
        let readings =
            [self.birthday(self.first, self.second, today), self.birthday(self.second, self.first, today)];
        readings.into_iter().flatten().filter(|&date| Some(date) != chosen).collect()
    }

    fn birthday(&self, month: u16, day: u16, today: Date) -> Result<Date, BirthdayFault> {
        let date = existing(self.year, month, day)?;
        if date > today {
            return Err(BirthdayFault::InTheFuture);
        }
        // A weekday that does not fit the date shows a typing mistake in one of the other parts.
        if self.weekday.is_some_and(|typed| typed != date.weekday()) {
            return Err(BirthdayFault::WrongWeekday { weekday: date.weekday() });
        }
        Ok(date)
    }
}

fn full_year(digits: &str) -> Result<u16, BirthdayFault> {
    match digits.parse() {
        Ok(year @ EARLIEST_YEAR..) if digits.len() == 4 => Ok(year),
        Ok(_) if digits.len() == 4 => Err(BirthdayFault::TooEarly { earliest_year: EARLIEST_YEAR }),
        _ => Err(BirthdayFault::YearNotFourDigits),
    }
}

fn existing(year: u16, month: u16, day: u16) -> Result<Date, BirthdayFault> {
    if !(1..=12).contains(&month) {
        return Err(BirthdayFault::NoSuchMonth { month });
    }
    let month = month as u8;
    let date = u8::try_from(day).ok().and_then(|day| Date::new(year, month, day));
    date.ok_or(BirthdayFault::NoSuchDay { year, month, day, days_in_month: days_in_month(year, month) })
}
