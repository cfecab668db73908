//! Reads a birthday the way people type one.

mod shapes;
mod tidy;

use crate::date::days_in_month;
use crate::{Date, ReadError};
use shapes::{Order, Parts};

const LONGEST: usize = 100;
const EARLIEST_YEAR: u16 = 1900;
const EXAMPLES: &str = "3/14/1990 or March 14, 1990";

const MONTHS: [&str; 12] = [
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

/// From the weekday of 1970-01-01 on.
const WEEKDAYS: [&str; 7] = ["Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"];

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
        read(typed, today).map_err(ReadError::new)
    }
}

fn read(typed: &str, today: Date) -> Result<Date, String> {
    if typed.chars().nth(LONGEST).is_some() {
        return Err(format!("That is too long for a birthday: the limit is {LONGEST} characters."));
    }
    let text = tidy::tidy(typed);
    if text.is_empty() {
        return Err(format!("To see who moves first, a birthday is needed, such as {EXAMPLES}."));
    }
    let parts =
        shapes::split(&text).ok_or_else(|| format!("That is not a date. Try one like {EXAMPLES}."))?;
    let month = parts.month_name.map(month_called).transpose()?.or(parts.month);
    let missing = |what| format!("The {what} missing. Type the whole date, such as {EXAMPLES}.");
    let month = month.ok_or_else(|| missing("month and the day are"))?;
    let day = parts.day.ok_or_else(|| missing("day is"))?;
    let year = full_year(parts.year.ok_or_else(|| missing("year is"))?)?;
    let future = || "That date is in the future. Please check the year.".to_owned();
    if year > today.year() {
        return Err(future());
    }
    let (month, day) = month_and_day(month, day, year, parts.order)?;
    let date = existing(year, month, day)?;
    if date > today {
        return Err(future());
    }
    check_weekday(date, &parts)?;
    Ok(date)
}

fn month_called(name: &str) -> Result<u16, String> {
    (1..)
        .zip(MONTHS)
        .find(|(_, month)| month.to_ascii_lowercase().starts_with(name))
        .map(|(number, _)| number)
        .ok_or_else(|| {
            "That is an unknown month. Use its English name, such as March or Mar., or its number.".to_owned()
        })
}

fn month_name(month: u16) -> Option<&'static str> {
    MONTHS.get(usize::from(month).checked_sub(1)?).copied()
}

fn full_year(digits: &str) -> Result<u16, String> {
    match digits.parse() {
        Ok(year @ EARLIEST_YEAR..) if digits.len() == 4 => Ok(year),
        Ok(_) if digits.len() == 4 => {
            Err(format!("That date is before {EARLIEST_YEAR}. Please check the year."))
        }
        _ => Err("To tell the century, the year needs four digits, such as 1990.".to_owned()),
    }
}

/// Decides which of two numbers is the month.
fn month_and_day(first: u16, second: u16, year: u16, order: Order) -> Result<(u16, u16), String> {
    match (order, month_name(first), month_name(second)) {
        (Order::Either, Some(one), Some(other)) if first != second => {
            Err(format!("That could be {one} {second} or {other} {first}. Please write the month as a word."))
        }
        (Order::Either, None, Some(_)) => Ok((second, first)),
        (Order::MonthFirst, None, Some(name)) if (13..=31).contains(&first) => Err(format!(
            "In numbers, the month comes first. For {name} {first}, type {second}/{first}/{year}."
        )),
        _ => Ok((first, second)),
    }
}

fn existing(year: u16, month: u16, day: u16) -> Result<Date, String> {
    let name =
        month_name(month).ok_or_else(|| format!("Months go from 1 to 12, so there is no month {month}."))?;
    let month = month as u8;
    u8::try_from(day).ok().and_then(|day| Date::new(year, month, day)).ok_or_else(|| {
        let length = days_in_month(year, month);
        match (month, day) {
            (_, 0) => "Days count from 1, so there is no day 0.".to_owned(),
            (2, _) => format!("{name} {year} has {length} days, so there is no {name} {day}."),
            _ => format!("{name} has {length} days, so there is no {name} {day}."),
        }
    })
}

/// A weekday that does not fit shows a slip in one of the other parts.
fn check_weekday(date: Date, parts: &Parts) -> Result<(), String> {
    let weekday = WEEKDAYS[date.days().rem_euclid(7) as usize];
    if parts.weekday.is_none_or(|typed| typed.starts_with(&weekday[..3].to_ascii_lowercase())) {
        Ok(())
    } else {
        Err(format!("That date was a {weekday}. Please check it, or leave the weekday out."))
    }
}
