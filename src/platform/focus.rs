//! Keeps the focus on something that can be seen.

use super::element::{El, body, document, find, top_dialog};

const MARKED: &str = "[data-focus]";
const ANY_CONTROL: &str = "a, button";

pub fn is_nowhere() -> bool {
    focused().is_none()
}

fn focused() -> Option<El> {
    document().active_element().map(El).filter(|focused| *focused != body())
}

/// Gives the focus to the screen's `data-focus` element, on a new screen or if a drawing took it away.
pub fn restore(had_focus: bool, is_new_screen: bool) {
    // Measuring lays the page out, so it is left for new screens, which need that anyway.
    let is_hidden = |focused: El| focused.is_in("[hidden]") || is_new_screen && focused.rect().width == 0.0;
    if !(had_focus || is_new_screen) || !focused().is_none_or(is_hidden) {
        return;
    }
    let Some(scope) = top_dialog().or_else(|| find("main")) else { return };
    let first = |selector| scope.find(&format!(":is({selector}):not([hidden], [hidden] *)"));
    if let Some(element) = first(MARKED).or_else(|| if had_focus { first(ANY_CONTROL) } else { None }) {
        element.focus();
    }
}
