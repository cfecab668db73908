//! The page's address and its entry in the browser's history.

use wasm_bindgen::JsValue;

use super::dom::window;

pub fn is_on_disk() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "file:")
}

/// What follows `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The address of this page with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}

/// Rewrites this history entry, without an event. The `bookmark` outlasts a reload, but not a new visit.
pub fn replace(fragment: &str, bookmark: Option<&str>) {
    if let Ok(history) = window().history() {
        let state = bookmark.map_or(JsValue::NULL, JsValue::from);
        history.replace_state_with_url(&state, "", Some(&with_fragment(fragment))).ok();
    }
}

/// What [`replace`] left in this history entry.
pub fn bookmark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn go_to(address: &str) {
    window().location().assign(address).ok();
}

/// Adds a history entry for this page, without an event.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&JsValue::NULL, "", Some(&with_fragment(fragment))).ok();
    }
}
