use parlour_core::Date;

use crate::bots::Dice;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn birthday(typed: &str) -> Result<Date, String> {
    Date::from_birthday(typed, date("2026-12-25")).map_err(|refusal| refusal.to_string())
}

fn days_of(years: std::ops::RangeInclusive<u16>) -> impl Iterator<Item = Date> {
    years.flat_map(|year| {
        (0..=13).flat_map(move |month| (0..=32).filter_map(move |day| Date::new(year, month, day)))
    })
}

/// Each row is what a player types, a tab, and the date or `!` and the cause that the refusal names.
#[test]
fn typed_birthdays_give_their_date_or_name_the_cause() {
    for row in include_str!("fixtures/birthdays.tsv").lines() {
        let (typed, expected) = row.split_once('\t').unwrap();
        match expected.strip_prefix("! ") {
            None => assert_eq!(birthday(typed), Ok(date(expected)), "{typed:?}"),
            Some(cause) => {
                let refusal = birthday(typed).expect_err(typed);
                assert!(refusal.contains(cause), "{typed:?}: {refusal}");
                assert!(refusal.starts_with(char::is_uppercase) && refusal.ends_with('.'), "{refusal}");
            }
        }
    }
}

#[test]
fn every_day_of_a_leap_year_is_read_in_each_order() {
    let names = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    for expected in days_of(1996..=1996) {
        let (month, day) = (expected.month(), expected.day());
        let name = names[usize::from(month) - 1];
        for typed in [
            format!("{month}/{day}/1996"),
            format!("{name}. {day:02}, 1996"),
            format!("{day} {name} 1996"),
            expected.to_string(),
        ] {
            assert_eq!(birthday(&typed), Ok(expected), "{typed}");
        }
    }
}

#[test]
fn any_jumble_is_a_possible_birthday_or_gets_a_sentence() {
    let parts = ["0", "3", "31", "999", "1990", "70000", "3rd", "May", "Sun", "twenty", "é", "٣", "😀", "\0"];
    let gaps = ["", " ", "/", ".", ", ", "–", " of "];
    let mut dice = Dice(1);
    let mut accepted = 0;
    for _ in 0..3_000 {
        let typed: String =
            (0..3).flat_map(|_| [dice.pick(&parts).unwrap(), dice.pick(&gaps).unwrap()]).collect();
        match birthday(&typed) {
            Ok(read) => {
                accepted += 1;
                assert_eq!(read.year(), 1990, "{typed:?}");
            }
            Err(refusal) => assert!(refusal.ends_with('.'), "{typed:?}: {refusal}"),
        }
    }
    assert!(accepted > 0);
}

#[test]
fn the_limit_is_a_hundred_characters_of_any_width() {
    assert_eq!(birthday(&format!("{:\u{3000}<100}", "1/2/1990")), Ok(date("1990-01-02")));
    assert!(birthday(&format!("{:<101}", "1/2/1990")).unwrap_err().contains("100 characters"));
}

#[test]
fn days_count_on_from_1970_without_a_gap() {
    let days: Vec<Date> = days_of(1601..=2400).collect();
    assert_eq!(days.len(), 2 * 146_097, "400 Gregorian years have 146,097 days");
    assert!(days.windows(2).all(|pair| pair[0] < pair[1] && pair[0].days() + 1 == pair[1].days()));
    assert_eq!(["1969-12-31", "1970-01-01", "2000-01-01"].map(|text| date(text).days()), [-1, 0, 10_957]);
}

#[test]
fn the_text_form_is_strict() {
    assert_eq!(Date::new(987, 6, 5).unwrap().to_string(), "0987-06-05");
    assert_eq!(Date::new(10_000, 1, 1), None);
    for text in ["", "2001-3-4", "2001-02-29", "+001-03-04", "0000-01-01", "2001-03-04 "] {
        let message = text.parse::<Date>().unwrap_err().to_string();
        assert_eq!(message, format!("“{text}” is not a date such as 2001-03-04"));
    }
}

#[test]
fn the_seed_of_a_day_never_changes() {
    assert_eq!(["2026-12-25", "2028-02-29"].map(|text| date(text).seed()), [20_261_225, 20_280_229]);
}
