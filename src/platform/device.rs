//! The clocks, the calendar, and the other facts that a model is told about its machine.

use parlour_app::{Device, Now};
use parlour_core::Date;
use wasm_bindgen::prelude::*;

use super::element::{document, window};
use super::{address, language, storage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

pub fn describe() -> Device {
    Device {
        page_address: address::page(),
        shares_storage: storage::is_shared(),
        keeping: storage::keeping(),
        seed: getrandom::u64().unwrap_or_else(|_| wall_time()),
        secret,
        date_at,
        utc_offset_at,
        count_characters,
        languages: language::describe(),
    }
}

pub fn now() -> Now {
    let reduced_motion = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    Now {
        ms: now_ms(),
        wall_time: wall_time(),
        is_hidden: document().hidden(),
        prefers_reduced_motion: reduced_motion.is_some_and(|query| query.matches()),
    }
}

/// Milliseconds on a clock that nobody can set, in a page or a worker.
pub fn now_ms() -> u64 {
    performance_now() as u64
}

/// Whether the browser can vibrate the device. Safari and Firefox cannot.
pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

pub fn vibrate(ms: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(ms);
    }
}

fn secret() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

fn wall_time() -> u64 {
    js_sys::Date::now() as u64
}

fn date_at(wall_time: u64) -> Option<Date> {
    let local = js_sys::Date::new(&JsValue::from(wall_time as f64));
    Date::new(local.get_full_year().try_into().ok()?, local.get_month() as u8 + 1, local.get_date() as u8)
}

fn utc_offset_at(wall_time: u64) -> i32 {
    -js_sys::Date::new(&JsValue::from(wall_time as f64)).get_timezone_offset() as i32
}

/// A letter with its accents, or a joined emoji, counts as one character.
fn count_characters(text: &str) -> usize {
    match Segmenter::new() {
        Ok(segmenter) => js_sys::Array::from(&segmenter.segment(text)).length() as usize,
        Err(_) => text.chars().count(),
    }
}

/// Opens the browser's own dialog for printing the page.
pub fn print() {
    window().print().ok();
}
