/// Why a typed birthday is refused. Months and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BirthdayFault {
    /// It has too many characters.
    TooLong {
        /// How many it may have.
        limit: u32,
    },
    /// Nothing was typed.
    Empty,
    /// It has none of the shapes of a date.
    NotADate,
    /// It is only a year.
    MissingMonthAndDay,
    /// It is only a month and a year.
    MissingDay,
    /// It is only a month and a day.
    MissingYear,
    /// The year does not have four digits.
    YearNotFourDigits,
    /// The year is too long ago.
    TooEarly {
        /// The earliest year that is accepted.
        earliest_year: u16,
    },
    /// The date is after today.
    InTheFuture,
    /// A word stands where the month should, and names none.
    UnknownMonth,
    /// Either of two numbers could be the month, and the other the day.
    Ambiguous {
        /// The number that was typed first.
        first: u8,
        /// The other.
        second: u8,
    },
    /// The month should come first, and the numbers make sense only with the day first.
    MonthComesFirst {
        /// The year.
        year: u16,
        /// The month that seems to be meant.
        month: u8,
        /// The day that seems to be meant.
        day: u8,
    },
    /// The day should come first, and the numbers make sense only with the month first.
    DayComesFirst {
        /// The year.
        year: u16,
        /// The month that seems to be meant.
        month: u8,
        /// The day that seems to be meant.
        day: u8,
    },
    /// The month's number is not from 1 to 12.
    NoSuchMonth {
        /// The number.
        month: u16,
    },
    /// The day is 0, or is past the end of its month.
    NoSuchDay {
        /// The year.
        year: u16,
        /// The month.
        month: u8,
        /// The day that was typed.
        day: u16,
        /// How many days that month has in that year.
        days_in_month: u8,
    },
    /// The date fell on another weekday than the one that was typed.
    WrongWeekday {
        /// The weekday on which it fell, from 0 for Monday.
        weekday: u8,
    },
}
