//! The page's address and its entry in the browser's history.

use js_sys::Array;
use parlour_app::{HistoryEntry, HistoryState};
use wasm_bindgen::{JsCast, JsValue};

use super::element::window;

pub fn current_entry() -> HistoryEntry {
    let location = window().location();
    let state = window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL);
    let read_state = |state: Array| HistoryState {
        game_id: state.get(0).as_string(),
        is_own_game: state.get(1) == true,
        is_over_screen: state.get(2) == true,
    };
    HistoryEntry {
        query: location.search().unwrap_or_default().trim_start_matches('?').to_owned(),
        fragment: location.hash().unwrap_or_default().trim_start_matches('#').to_owned(),
        state: state.dyn_into().ok().map(read_state),
    }
}

/// The page's address, without its query and fragment.
pub fn page() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Rewrites this history entry, without an event.
pub fn replace(entry: &HistoryEntry) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&state(entry), "", Some(&with_fragment(&entry.fragment))).ok();
    }
}

/// Adds a history entry for this page, without an event.
pub fn push(entry: &HistoryEntry) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&state(entry), "", Some(&with_fragment(&entry.fragment))).ok();
    }
}

/// Rewrites this history entry, and loads it afresh.
pub fn reload(entry: &HistoryEntry) {
    replace(entry);
    window().location().reload().ok();
}

pub fn go_back() {
    window().history().and_then(|history| history.back()).ok();
}

pub fn go_to(address: &str) {
    window().location().assign(address).ok();
}

fn with_fragment(fragment: &str) -> String {
    if fragment.is_empty() { page() } else { format!("{}#{fragment}", page()) }
}

fn state(entry: &HistoryEntry) -> JsValue {
    entry.state.as_ref().map_or(JsValue::NULL, |HistoryState { game_id, is_own_game, is_over_screen }| {
        Array::of3(&game_id.as_deref().into(), &(*is_own_game).into(), &(*is_over_screen).into()).into()
    })
}
