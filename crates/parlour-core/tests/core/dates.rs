use parlour_core::{BirthdayReading, Date, DateOrder, DateWords};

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

#[test]
fn a_count_of_days_gives_its_date_back() {
    for expected in days_of(1..=2).chain(days_of(1896..=2004)).chain(days_of(9998..=9999)) {
        assert_eq!(Date::from_days(expected.days()), Some(expected));
    }
    for days in [i32::MIN, date("0001-01-01").days() - 1, date("9999-12-31").days() + 1, i32::MAX] {
        assert_eq!(Date::from_days(days), None, "{days}");
    }
}

#[test]
fn weekdays_count_from_monday() {
    assert_eq!(["1969-12-29", "2026-12-25", "2001-03-04"].map(|text| date(text).weekday()), [0, 4, 6]);
}

#[test]
fn the_other_order_is_offered_when_it_gives_another_birthday() {
    use DateOrder::{DayFirst, MonthFirst};
    for (typed, order, read, alternatives) in [
        ("25/12/1988", MonthFirst, None, &["1988-12-25"][..]),
        ("3/4/1990", MonthFirst, Some("1990-03-04"), &["1990-04-03"]),
        ("3.4.1990", MonthFirst, None, &["1990-03-04", "1990-04-03"]),
        ("3.4.1990", DayFirst, Some("1990-04-03"), &["1990-03-04"]),
        ("12/25/1988", DayFirst, None, &["1988-12-25"]),
        ("12.25.1988", DayFirst, Some("1988-12-25"), &[]),
        ("25121988", DayFirst, Some("1988-12-25"), &[]),
        ("4/4/1990", MonthFirst, Some("1990-04-04"), &[]),
        ("31/4/1990", MonthFirst, None, &[]),
        ("1990-03-04", DayFirst, Some("1990-03-04"), &[]),
        ("March 4, 1990", DayFirst, Some("1990-03-04"), &[]),
        ("Tuesday 3/4/1990", MonthFirst, None, &["1990-04-03"]),
        ("12/1/2026", MonthFirst, None, &["2026-01-12"]),
    ] {
        let reading = BirthdayReading::new(typed, date("2026-06-01"), order, None);
        assert_eq!(reading.date.ok(), read.map(date), "{typed}");
        assert_eq!(
            reading.alternatives,
            alternatives.iter().copied().map(date).collect::<Vec<_>>(),
            "{typed}"
        );
    }
}

#[test]
fn another_language_is_read_beside_english() {
    fn list<const N: usize>(names: &str) -> [String; N] {
        names.split(' ').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap()
    }
    let words = |months, weekdays, ignored: &str| DateWords {
        months: list(months),
        weekdays: list(weekdays),
        ignored: ignored.to_owned(),
        ..DateWords::default()
    };
    let french = words(
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "le er",
    );
    let spanish = words(
        "enero febrero marzo abril mayo junio julio agosto septiembre,setiembre octubre noviembre diciembre",
        "lunes martes miércoles jueves viernes sábado domingo",
        "el de del º ro",
    );
    let german = words(
        "Januar Februar März,Mrz April Mai Juni Juli August September Oktober November Dezember",
        "Montag Dienstag Mittwoch Donnerstag Freitag Samstag,Sonnabend Sonntag",
        "am den der",
    );
    for (language, typed, expected) in [
        (&french, "1er mars 1990", Some("1990-03-01")),
        (&french, "jeudi, le 1ᵉʳ mars 1990", Some("1990-03-01")),
        (&french, "4 FÉVR. 1990", Some("1990-02-04")),
        (&french, "4 aout 1990", Some("1990-08-04")),
        (&french, "4 de\u{301}c. 1990", Some("1990-12-04")),
        (&french, "Sunday the 4th of March 1990", Some("1990-03-04")),
        (&french, "4 jui 1990", None),
        (&french, "lundi 4 mars 1990", None),
        (&spanish, "4 de marzo de 1990", Some("1990-03-04")),
        (&spanish, "1.º de setiembre del 1990", Some("1990-09-01")),
        (&spanish, "mar., 6 mar. 1990", Some("1990-03-06")),
        (&spanish, "mar 4 1990", Some("1990-03-04")),
        (&german, "4. März 1990", Some("1990-03-04")),
        (&german, "So., den 4. Maerz 1990", Some("1990-03-04")),
        (&german, "4. Mrz. 1990 (Sonntag)", Some("1990-03-04")),
        (&german, "Sonntag, 04.03.1990", Some("1990-03-04")),
    ] {
        let reading = BirthdayReading::new(typed, date("2026-06-01"), DateOrder::DayFirst, Some(language));
        assert_eq!(reading.date.ok(), expected.map(date), "{typed}");
    }
}
