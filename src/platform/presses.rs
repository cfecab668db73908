//! Sees every press before the page does. It stops the stray ones, and hands the board its keys.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use parlour_app::Message;
use parlour_app::input::{Focus, Guard, Input, Keymap, Press, Stroke};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::element::{El, find, root, target, window};
use super::listener::Listener;
use super::mailbox::Post;

/// The longest that a stray press is waited out, in case its click never comes.
const LONGEST_PRESS_MS: u64 = 1000;
const TEXT_BOX: &str = "input[type=text]";

pub struct Presses {
    state: Rc<PressState>,
    _listeners: [Listener; 5],
}

struct PressState {
    guard: RefCell<Guard>,
    keymap: Cell<Option<Keymap>>,
    /// When the press that is under way began, if it is a stray one.
    stray_since_ms: Cell<Option<u64>>,
    /// Whether the screen has changed under the press that is under way.
    has_screen_changed: Cell<bool>,
    post: Post<Message>,
}

impl Presses {
    pub fn listen(post: &Post<Message>) -> Self {
        let (guard, keymap, stray_since_ms, has_screen_changed) = Default::default();
        let state =
            Rc::new(PressState { guard, keymap, stray_since_ms, has_screen_changed, post: post.clone() });
        let on = |kind, handle: fn(&PressState, &Event)| {
            let state = Rc::clone(&state);
            Listener::capturing(&window(), kind, move |event| handle(&state, &event))
        };
        let listeners = [
            on("pointerdown", PressState::pointer_down),
            on("mousedown", PressState::mouse_down),
            on("click", PressState::stop_rest_of_stray_press),
            on("keydown", PressState::key_down),
            on("input", |state, _| state.guard.borrow_mut().reset()),
        ];
        Self { state, _listeners: listeners }
    }

    pub fn set_keymap(&self, keymap: Option<Keymap>) {
        self.state.keymap.set(keymap);
    }

    pub fn screen_changed(&self, was_asked_for: bool) {
        self.state.guard.borrow_mut().screen_changed(was_asked_for);
        if was_asked_for {
            self.state.has_screen_changed.set(true);
        }
    }
}

impl PressState {
    fn pointer_down(&self, event: &Event) {
        note_press("pointer");
        self.has_screen_changed.set(false);
        let pointer: &MouseEvent = event.unchecked_ref();
        let press = Press::Pointer(pointer.client_x().into(), pointer.client_y().into());
        let is_stray = !self.guard.borrow_mut().admits(press, time_of(event));
        self.stray_since_ms.set(is_stray.then(|| time_of(event)));
        if is_stray {
            event.stop_propagation();
        }
    }

    /// This event moves the focus. After a tap it comes late, and would take the focus from a new screen.
    fn mouse_down(&self, event: &Event) {
        if self.has_screen_changed.take() {
            event.prevent_default();
        }
        self.stop_rest_of_stray_press(event);
    }

    fn stop_rest_of_stray_press(&self, event: &Event) {
        if self.stray_since_ms.get().is_some_and(|since_ms| time_of(event) < since_ms + LONGEST_PRESS_MS) {
            stop(event);
        }
    }

    fn key_down(&self, event: &Event) {
        // Autofill sends key events that have no key.
        let (Some(key_event), Some(target)) = (event.dyn_ref::<KeyboardEvent>(), target(event)) else {
            return;
        };
        note_press("keys");
        self.stray_since_ms.set(None);
        let (key, code) = (key_event.key(), key_event.code());
        if !self.admits_key(key_event, &target) {
            return stop(event);
        }
        let stroke = Stroke {
            key: &key,
            code: &code,
            command: key_event.ctrl_key() || key_event.meta_key(),
            alt: key_event.alt_key(),
            shift: key_event.shift_key(),
            focus: focus_at(&target),
        };
        if let Some(key) = self.keymap.get().and_then(|keymap| keymap.read(stroke)) {
            event.prevent_default();
            if !key_event.repeat() || key.may_repeat() {
                self.post.send(Input::Key(key).into());
            }
        }
    }

    fn admits_key(&self, event: &KeyboardEvent, target: &El) -> bool {
        let (key, is_held) = (event.key(), event.repeat());
        let mut guard = self.guard.borrow_mut();
        let presses = key == "Enter" || key == " " && !target.is_in(TEXT_BOX);
        match (presses, is_held) {
            (true, false) => guard.admits(Press::Key, time_of(event)),
            // Holding Enter on Undo goes on undoing, and holding Space goes on scrolling.
            (true, true) => guard.admits_held_key() && (key == " " || target.is_in("[type=button]")),
            (false, true) => key != "Escape",
            (false, false) => {
                guard.reset();
                true
            }
        }
    }
}

/// When the player pressed. The page may hear of it much later, if it was busy drawing the new screen.
fn time_of(event: &Event) -> u64 {
    event.time_stamp() as u64
}

fn note_press(device: &str) {
    // Style sheets show the keyboard's cursor only to those who use it.
    root().attr("data-input", device);
    find("[data-skipped-by-press]:not(:empty)").map(|decoration| decoration.clear());
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn focus_at(target: &El) -> Focus {
    if target.is_in("input:not([type=checkbox]), select, textarea") || find("dialog[open]").is_some() {
        Focus::Field
    } else if target.is_in("button, a, input, summary") {
        Focus::Control
    } else if target.0.has_attribute("data-scrolls") {
        Focus::Scroller
    } else {
        Focus::Board
    }
}
