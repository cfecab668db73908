//! Days of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

use crate::{Notation, ReadError};

pub(crate) const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(crate) const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// A day of the Gregorian calendar, in no time zone. Earlier days sort first.
///
/// ```
/// use parlour_core::Date;
///
/// let leap_day: Date = "2000-02-29".parse()?;
/// assert_eq!(Date::new(2000, 2, 29), Some(leap_day));
/// assert_eq!(Date::new(1900, 2, 29), None);
/// # Ok::<(), parlour_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, if there is such a day in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The year, from 1 to 9999.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    /// How many days after 1970-01-01 it is; negative before.
    pub fn days(self) -> i32 {
        const DAYS_BEFORE_1970: i32 = 719_162;
        let years = i32::from(self.year) - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let this_year: i32 = (1..self.month).map(|month| i32::from(days_in_month(self.year, month))).sum();
        years * 365 + leap_days + this_year + i32::from(self.day) - 1 - DAYS_BEFORE_1970
    }

    /// The date that is this many [`days`](Self::days) after 1970-01-01, if it is in the years 1 to 9999.
    pub fn from_days(days: i32) -> Option<Self> {
        // No year has more than 366 days, so this guess at the year is at most some twenty years too early.
        let since_year_1 = days.checked_sub(Self::new(1, 1, 1)?.days())?;
        let earliest = u16::try_from(since_year_1.div_euclid(366) + 1).ok()?;
        let year = (earliest..=9999).find(|&year| Self { year, month: 12, day: 31 }.days() >= days)?;
        let first = (1..=12)
            .rev()
            .filter_map(|month| Self::new(year, month, 1))
            .find(|first| first.days() <= days)?;
        Self::new(year, first.month, (days - first.days() + 1) as u8)
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        const THURSDAY: i32 = 3;
        (self.days() + THURSDAY).rem_euclid(7) as u8
    }

    /// The seed of this day's games: the date's own digits, such as 20261225.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }
}

pub(crate) fn days_in_month(year: u16, month: u8) -> u8 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = ReadError;

    /// Reads `YYYY-MM-DD` and nothing else. For what people type, see [`Date::from_birthday`].
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read()
            .filter(|date| date.to_string() == text)
            .ok_or_else(|| ReadError::unreadable(Notation::Date, text))
    }
}
