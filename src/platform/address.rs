//! The page's address and its entry in the browser's history.

use js_sys::Array;
use parlour_app::{HistoryStep, Location};
use wasm_bindgen::{JsCast, JsValue};

use super::element::window;

pub fn location() -> Location {
    let location = window().location();
    let state = window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL);
    let state: Array = state.dyn_into().unwrap_or_else(|bookmark| Array::of1(&bookmark));
    let number = |index| state.get(index).as_f64().map(|number| number as u32);
    Location {
        query: location.search().unwrap_or_default().trim_start_matches('?').to_owned(),
        fragment: location.hash().unwrap_or_default().trim_start_matches('#').to_owned(),
        bookmark: state.get(0).as_string(),
        step: number(1).zip(number(2)).map(|(run, depth)| HistoryStep { run, depth }),
    }
}

/// The page's address, without its query and fragment.
pub fn page() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Rewrites this history entry, without an event.
pub fn replace(location: &Location) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&state(location), "", Some(&with_fragment(&location.fragment))).ok();
    }
}

/// Adds a history entry for this page, without an event.
pub fn push(location: &Location) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&state(location), "", Some(&with_fragment(&location.fragment))).ok();
    }
}

/// Does nothing if the history is shorter than that.
pub fn go_back(entries: u32) {
    window().history().and_then(|history| history.go_with_delta(-(entries as i32))).ok();
}

pub fn go_to(address: &str) {
    window().location().assign(address).ok();
}

fn with_fragment(fragment: &str) -> String {
    if fragment.is_empty() { page() } else { format!("{}#{fragment}", page()) }
}

fn state(location: &Location) -> JsValue {
    let bookmark = location.bookmark.as_deref().map_or(JsValue::NULL, JsValue::from);
    match location.step {
        Some(HistoryStep { run, depth }) => Array::of3(&bookmark, &run.into(), &depth.into()).into(),
        None => bookmark,
    }
}
