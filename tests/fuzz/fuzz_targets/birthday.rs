//! A birthday is refused with a short sentence, or is a possible one that every plain form gives back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_core::{BirthdayReading, Date, DateOrder, DateWords};

fuzz_target!(|typed: &str| {
    let today = Date::new(2026, 6, 1).unwrap();
    match Date::from_birthday(typed, today) {
        Ok(date) => {
            let (year, month, day) = (date.year(), date.month(), date.day());
            assert!(year >= 1900 && date <= today && typed.chars().count() <= 100);
            for plain in
                [date.to_string(), format!("{month}/{day}/{year}"), format!("{month:02}-{day:02}-{year}")]
            {
                assert_eq!(Date::from_birthday(&plain, today), Ok(date));
            }
            assert_eq!(Date::from_birthday(typed.trim(), today), Ok(date));
            assert_eq!(Date::from_birthday(&typed.to_ascii_uppercase(), today), Ok(date));
        }
        Err(refusal) => {
            let sentence = refusal.to_string();
            assert!(sentence.ends_with(['.', '?']) && sentence.chars().count() < 300, "{sentence}");
        }
    }
    let mut words = DateWords { ignored: "le er de º".to_owned(), ..DateWords::default() };
    words.months[2] = "März marzo".to_owned();
    words.days[20] = "vingt et un, veintiuno".to_owned();
    words.weekdays[1] = "martes".to_owned();
    for order in [DateOrder::MonthFirst, DateOrder::DayFirst] {
        let reading = BirthdayReading::new(typed, today, order, Some(&words));
        for other in reading.alternatives {
            assert!(other.year() >= 1900 && other <= today && reading.date != Ok(other));
        }
    }
    if let Ok(date) = typed.parse::<Date>() {
        assert_eq!(date.to_string(), typed);
    }
});
