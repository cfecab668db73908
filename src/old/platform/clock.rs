//! Time for playing, which only runs forward, and the calendar, which may jump.

use js_sys::{Object, Reflect};
use parlour_core::Date;
use wasm_bindgen::prelude::*;

use super::dom::document;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that nobody can set, in a page or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Milliseconds since 1970. It dates things, and never times them.
pub fn wall_time() -> u64 {
    js_sys::Date::now() as u64
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// The local date, or `None` if the system's is absurd.
pub fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year().try_into().ok()?, now.get_month() as u8 + 1, now.get_date() as u8)
}

/// A JavaScript date built from the three parts. It is at local noon, which clock changes never skip.
pub fn local_date(date: Date) -> js_sys::Date {
    let (month, day) = (i32::from(date.month()) - 1, date.day().into());
    js_sys::Date::new_with_year_month_day_hr(date.year().into(), month, day, 12)
}

/// Such as "Tuesday, January 1, 2019".
pub fn date_in_words(date: Date) -> String {
    let local = local_date(date);
    if local.get_date() == u32::from(date.day()) {
        return words(&local, &[("dateStyle", "full")]);
    }
    // A few zones skipped a whole day when they moved across the date line, as Samoa did in 2011.
    let utc = js_sys::Date::new(&JsValue::from(f64::from(date.days()) * 86_400_000.0));
    words(&utc, &[("dateStyle", "full"), ("timeZone", "UTC")])
}

fn words(date: &js_sys::Date, options: &[(&str, &str)]) -> String {
    let object = Object::new();
    for &(name, value) in options {
        Reflect::set(&object, &name.into(), &value.into()).ok();
    }
    date.to_locale_date_string("en-US", &object).into()
}

/// Such as "Jan 1, 2019". It avoids `Intl`, whose first use costs more than the rest of a page's start.
pub fn short_date(wall_time: u64) -> String {
    let text = String::from(js_sys::Date::new(&JsValue::from(wall_time as f64)).to_date_string());
    match text.split(' ').collect::<Vec<_>>()[..] {
        [_, month, day, year] => format!("{month} {}, {year}", day.trim_start_matches('0')),
        _ => text,
    }
}

/// Sums the intervals in which it runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: f64,
    since: Option<f64>,
}

impl Stopwatch {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: ms.into(), since: None }
    }

    pub fn run(&mut self, on: bool) {
        if on != self.is_running() {
            *self = Self { banked: self.exact(), since: on.then(now) };
        }
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn ms(&self) -> u32 {
        self.exact() as u32
    }

    fn exact(&self) -> f64 {
        self.banked + self.since.map_or(0.0, |since| now() - since)
    }
}
