//! The English of every error. Only `Display` reaches it, so the linker drops it where that is unused.

use std::fmt::{self, Display, Formatter};

use super::{Notation, ReadError, ReadErrorKind};
use crate::BirthdayFault;
use crate::date::{MONTHS, WEEKDAYS};

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use ReadErrorKind::*;
        match self.kind() {
            TooLong => f.write_str("it is too long; the limit is 16 KB"),
            TooManyFields { limit } => write!(f, "it has more than {limit} settings"),
            RepeatedField { name } => write!(f, "“{name}” is given twice"),
            UnknownField { name } => write!(f, "this game has no setting “{name}”"),
            NotAChoice { name, choices, text } => {
                write!(f, "{} is {}, not “{text}”", subject(name), choices.join(" or "))
            }
            NotInRange { name, least, most, text } => {
                write!(f, "{} is a whole number from {least} to {most}, not “{text}”", subject(name))
            }
            Unreadable { expected, text } => unreadable(f, *expected, text),
            UnreadableMove { number, cause } => write!(f, "move {number} is wrong: {cause}"),
            RefusedMove { number, text, cause } => write!(f, "move {number} ({text}) is wrong: {cause}"),
            UnknownStart { cause } => {
                write!(f, "the start is a name such as cross or a list of holes, but {cause}")
            }
            UnknownRules { text, latest } => {
                write!(f, "rules version “{text}” is unknown; the latest here is {latest}")
            }
            BoardLength { length } => write!(f, "the board needs 64 letters, but has {length}"),
            BoardLetter { letter, place } => {
                write!(f, "the board has “{letter}” at {place}, but the colours are r, o, y, g, b and p")
            }
            BoardHasMatch { place } => write!(f, "the board already has a match at {place}"),
            ConnectFour(refusal) => refusal.fmt(f),
            MatchThree(refusal) => refusal.fmt(f),
            Journey(refusal) => refusal.fmt(f),
            JourneyLink(fault) => fault.fmt(f),
            GemPuzzle(refusal) => refusal.fmt(f),
            GemHeap(fault) => fault.fmt(f),
            HiQ(refusal) => refusal.fmt(f),
            PegBoard(fault) => fault.fmt(f),
            Birthday(fault) => birthday(f, *fault),
            BadTable { description } => f.write_str(description),
        }
    }
}

/// A field as the subject of a sentence. Only a name that is a noun can do without quotes.
fn subject(field: &str) -> String {
    match field {
        "mode" | "seed" => format!("the {field}"),
        _ => format!("“{field}”"),
    }
}

fn unreadable(f: &mut Formatter<'_>, expected: Notation, text: &str) -> fmt::Result {
    match expected {
        Notation::Field => write!(f, "“{text}” should be a name, “=” and a value"),
        Notation::Date => write!(f, "“{text}” is not a date such as 2001-03-04"),
        Notation::Column => write!(f, "“{text}” is not a column from 1 to 7"),
        Notation::Hole => write!(f, "there is no hole “{text}”"),
        Notation::Jump => write!(f, "“{text}” is not a jump such as d2-d4"),
        Notation::Place => write!(f, "“{text}” is not a place from a1 to h8"),
        Notation::MatchThreeMove => write!(f, "“{text}” is not a move such as a1-b1, hint or stop"),
        Notation::Swap => write!(f, "“{text}” is not a swap such as a1-b1"),
        Notation::Milliseconds => write!(f, "“{text}” is not a time in milliseconds"),
    }
}

fn birthday(f: &mut Formatter<'_>, fault: BirthdayFault) -> fmt::Result {
    use BirthdayFault::*;
    const EXAMPLES: &str = "3/14/1990 or March 14, 1990";
    let name = |month: u8| MONTHS.get(usize::from(month).wrapping_sub(1)).unwrap_or(&"?");
    let mut missing = |what| write!(f, "The {what} missing. Type the whole date, such as {EXAMPLES}.");
    match fault {
        MissingMonthAndDay => missing("month and the day are"),
        MissingDay => missing("day is"),
        MissingYear => missing("year is"),
        TooLong { limit } => write!(f, "That is too long for a birthday: the limit is {limit} characters."),
        Empty => write!(f, "To see who moves first, a birthday is needed, such as {EXAMPLES}."),
        NotADate => write!(f, "That is not a date. Try one like {EXAMPLES}."),
        YearNotFourDigits => f.write_str("To tell the century, the year needs four digits, such as 1990."),
        TooEarly { earliest_year } => {
            write!(f, "That date is before {earliest_year}. Please check the year.")
        }
        InTheFuture => f.write_str("That date is in the future. Please check the year."),
        UnknownMonth => f.write_str(
            "That is an unknown month. Use its English name, such as March or Mar., or its number.",
        ),
        Ambiguous { first, second } => {
            let (one, other) = (name(first), name(second));
            write!(f, "That could be {one} {second} or {other} {first}. Please write the month as a word.")
        }
        MonthComesFirst { year, month, day } => {
            let name = name(month);
            write!(f, "In numbers, the month comes first. For {name} {day}, type {month}/{day}/{year}.")
        }
        DayComesFirst { year, month, day } => {
            let name = name(month);
            write!(f, "In numbers, the day comes first. For {name} {day}, type {day}/{month}/{year}.")
        }
        NoSuchMonth { month } => write!(f, "Months go from 1 to 12, so there is no month {month}."),
        NoSuchDay { day: 0, .. } => f.write_str("Days count from 1, so there is no day 0."),
        NoSuchDay { year, month: 2, day, days_in_month } => {
            write!(f, "February {year} has {days_in_month} days, so there is no February {day}.")
        }
        NoSuchDay { month, day, days_in_month, .. } => {
            let name = name(month);
            write!(f, "{name} has {days_in_month} days, so there is no {name} {day}.")
        }
        WrongWeekday { weekday } => {
            let weekday = WEEKDAYS.get(usize::from(weekday)).unwrap_or(&"?");
            write!(f, "That date was a {weekday}. Please check it, or leave the weekday out.")
        }
    }
}
