//! Keeps the rest of a double click, or a held Enter, from pressing whatever comes next.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use crate::old::platform::dom::{El, window};

const KINDS: [&str; 2] = ["click", "keydown"];

/// Works until it is dropped. It listens in the capture phase, to come before the buttons' own listeners.
pub struct EchoFilter(Closure<dyn Fn(Event)>);

impl EchoFilter {
    pub fn install() -> Self {
        let last_press = Cell::new(None);
        let filter = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            if is_echo(&event, &last_press) {
                event.prevent_default();
                event.stop_propagation();
            }
        });
        for kind in KINDS {
            window()
                .add_event_listener_with_callback_and_bool(kind, filter.as_ref().unchecked_ref(), true)
                .ok();
        }
        Self(filter)
    }
}

impl Drop for EchoFilter {
    fn drop(&mut self) {
        for kind in KINDS {
            let filter = self.0.as_ref().unchecked_ref();
            window().remove_event_listener_with_callback_and_bool(kind, filter, true).ok();
        }
    }
}

/// `last_press` is where the last click, or key that did not repeat, landed.
fn is_echo(event: &Event, last_press: &Cell<Option<El>>) -> bool {
    let Some(target) = event.target().and_then(|target| target.dyn_into().ok()).map(El) else { return false };
    let is_in = |selector| matches!(target.0.closest(selector), Ok(Some(_)));
    let last = last_press.replace(Some(target.clone()));
    match event.dyn_ref::<KeyboardEvent>() {
        Some(key) if key.repeat() => {
            // Holding Enter on Undo goes on undoing.
            let may_repeat = last.as_ref() == Some(&target) && is_in("[type=button]");
            last_press.set(last);
            key.key() == "Enter" && !may_repeat
        }
        Some(_) => false,
        None => {
            event.unchecked_ref::<MouseEvent>().detail() > 1
                && (last.is_some_and(|last| last.rect().width == 0.0) || is_in("[type=submit]"))
        }
    }
}
