//! The page's address and its entry in the browser's history.

use parlour_app::Location;
use wasm_bindgen::JsValue;

use super::element::window;

pub fn location() -> Location {
    let location = window().location();
    Location {
        query: location.search().unwrap_or_default().trim_start_matches('?').to_owned(),
        fragment: location.hash().unwrap_or_default().trim_start_matches('#').to_owned(),
        bookmark: window()
            .history()
            .and_then(|history| history.state())
            .ok()
            .and_then(|state| state.as_string()),
    }
}

/// The page's address, without its query and fragment.
pub fn page() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Rewrites this history entry, without an event.
pub fn replace(location: &Location) {
    if let Ok(history) = window().history() {
        let state = location.bookmark.as_deref().map_or(JsValue::NULL, JsValue::from);
        history.replace_state_with_url(&state, "", Some(&with_fragment(&location.fragment))).ok();
    }
}

/// Adds a history entry for this page, without an event.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment))).ok();
    }
}

pub fn go_to(address: &str) {
    window().location().assign(address).ok();
}

fn with_fragment(fragment: &str) -> String {
    if fragment.is_empty() { page() } else { format!("{}#{fragment}", page()) }
}
