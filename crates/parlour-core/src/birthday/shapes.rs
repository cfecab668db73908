//! Splits tidied text into day, month and year with regular expressions.
//!
//! `regex` is built without its Unicode tables, so the patterns spell their classes out.

use std::sync::LazyLock;

use regex::Regex;

use super::language::{DateWords, english_weekday, split_weekday};

/// How sure a shape is of which number is the month.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// A name, or a year in front, leaves no doubt.
    Certain,
    /// `3/4/1990` is read in the order that is usual in the player's language.
    Usual,
    /// `3.4.1990` is mostly written by people who mean April 3, whatever the language.
    Dotted,
}

/// The ways to write a date, tried in order. A capital stands for the piece of that name in [`PIECES`].
const SHAPES: [(&str, Order); 12] = [
    ("Y(?:GM(?:GD)?)?", Order::Certain),
    ("YG?N(?:G?O)?", Order::Certain),
    ("YGOG?N", Order::Certain),
    ("Y ?[年년] ?M ?[月월](?: ?D ?[日일]?)?", Order::Certain),
    ("(?:NG?|MG)Y", Order::Certain),
    ("NG?O(?:GA)?", Order::Certain),
    ("O(?: day)?(?: of)?G?N(?:G?A)?", Order::Certain),
    (r"M ?\. ?DGA", Order::Dotted),
    ("MGD(?:GA)?", Order::Usual),
    ("(?:the )?D(?:st|nd|rd|th)(?: of)?GMGA", Order::Certain),
    ("(?<year>(?:1[89]|2[0-9])[0-9]{2})(?<month>0[0-9]|1[0-2])(?<day>[0-9]{2})", Order::Certain),
    ("(?<month>[0-9]{2})(?<day>[0-9]{2})Y", Order::Usual),
];

const PIECES: [(&str, &str); 7] = [
    // A day that may be an ordinal, a day, a month as a number and a month's name in any script.
    ("O", "(?:the )?D(?: ?(?:st|nd|rd|th))?"),
    ("D", "(?<day>[0-9]{1,3})"),
    ("M", "(?<month>[0-9]{1,3})"),
    ("N", r"(?<name>[a-z\x{c0}-\x{10ffff}]{3,})\.?"),
    // A year of four digits, and a year of any length, so that a short one gets its own message.
    ("Y", "(?<year>[0-9]{4})"),
    ("A", "(?:of |in )?'?(?<year>[0-9]+)"),
    // The gap between two parts.
    ("G", "(?: ?[-/.,_] ?| )"),
];

const WEEKDAY: &str = r"(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";

static DATES: LazyLock<Vec<(Regex, Order)>> =
    LazyLock::new(|| SHAPES.iter().map(|&(shape, order)| (compile(&format!("^{shape}$")), order)).collect());
static WEEKDAYS: LazyLock<Regex> =
    LazyLock::new(|| compile(&format!(r"^{WEEKDAY}\.?G|G\(?{WEEKDAY}\.?\)?$")));

fn compile(shape: &str) -> Regex {
    let pattern = PIECES.iter().fold(shape.to_owned(), |pattern, (name, piece)| pattern.replace(name, piece));
    Regex::new(&pattern).unwrap_or_else(|_| unreachable!("every pattern is fixed, and compiled by the tests"))
}

/// The parts of a date as they were typed. Any of them may be missing.
pub(super) struct Parts<'a> {
    pub(super) year: Option<&'a str>,
    pub(super) month: Option<u16>,
    pub(super) month_name: Option<&'a str>,
    pub(super) day: Option<u16>,
    pub(super) weekday: Option<u8>,
    pub(super) order: Order,
}

pub(super) fn split<'a>(text: &'a str, language: Option<&DateWords>) -> Option<Parts<'a>> {
    let text = text.trim_end_matches([' ', '.', ',', '!', '/', '-']);
    let (rest, weekday) = without_english_weekday(text);
    // The language's weekdays are tried last, since `mar.` is both a Tuesday and March in Spanish.
    match_shape(rest, weekday).or_else(|| {
        let (rest, weekday) = split_weekday(text, language?)?;
        match_shape(rest, Some(weekday))
    })
}

fn match_shape(text: &str, weekday: Option<u8>) -> Option<Parts<'_>> {
    let (found, order) = DATES.iter().find_map(|(shape, order)| Some((shape.captures(text)?, *order)))?;
    let part = |name| found.name(name).map(|part| part.as_str());
    let number = |name| part(name)?.parse().ok();
    Some(Parts {
        year: part("year"),
        month: number("month"),
        month_name: part("name"),
        day: number("day"),
        weekday,
        order,
    })
}

fn without_english_weekday(text: &str) -> (&str, Option<u8>) {
    let Some(found) = WEEKDAYS.captures(text) else { return (text, None) };
    let rest = text.strip_prefix(&found[0]).or(text.strip_suffix(&found[0])).unwrap_or(text);
    (rest, found.get(1).or(found.get(2)).and_then(|weekday| english_weekday(weekday.as_str())))
}
