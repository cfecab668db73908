//! How a drawn element turns its events into messages.

use std::rc::Rc;

use parlour_app::Message;
use parlour_app::shell::FileFault;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::element::target;
use super::files;
use super::mailbox::Post;
use super::node::Node;

type Handle = dyn Fn(&Event, &Post<Message>);

#[derive(Clone)]
pub(super) struct Handler {
    pub kind: &'static str,
    pub handle: Rc<Handle>,
}

impl Node {
    pub(super) fn on(
        mut self,
        kind: &'static str,
        handle: impl Fn(&Event, &Post<Message>) + 'static,
    ) -> Self {
        self.0.handlers.push(Handler { kind, handle: Rc::new(handle) });
        self
    }

    /// Sends `message` in place of what the browser would do, for each event that is `wanted`.
    fn send_on(self, kind: &'static str, wanted: fn(&Event) -> bool, message: Message) -> Self {
        self.on(kind, move |event, post| {
            if wanted(event) {
                event.prevent_default();
                post.send(message.clone());
            }
        })
    }

    /// For a button, unless it is greyed out.
    pub fn on_press(self, message: impl Into<Message>) -> Self {
        self.send_on("click", |_| true, message.into())
    }

    /// For a link, unless the player asks for it in a new tab.
    pub fn on_follow(self, message: impl Into<Message>) -> Self {
        let is_plain = |event: &Event| {
            let click: &MouseEvent = event.unchecked_ref();
            !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
        };
        self.send_on("click", is_plain, message.into())
    }

    pub fn on_submit(self, message: impl Into<Message>) -> Self {
        self.send_on("submit", |_| true, message.into())
    }

    /// For a dialog that the browser closes, as Escape does.
    pub fn on_close(self, message: impl Into<Message>) -> Self {
        // `cancel` comes at once, so that the next key finds the page ready, but browsers may skip it.
        // A file picker's `cancel` bubbles up to the dialog, and is not the dialog's.
        let (is_own, message) = (|event: &Event| event.event_phase() == Event::AT_TARGET, message.into());
        self.send_on("cancel", is_own, message.clone()).send_on("close", is_own, message)
    }

    /// For a dialog that Enter or Space confirms even when none of its controls would take the key.
    pub fn on_confirm_key(self, message: impl Into<Message>) -> Self {
        let confirms = |event: &Event| match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
            "Enter" => target(event).is_some_and(|target| !target.is_in("button")),
            " " => event.event_phase() == Event::AT_TARGET,
            _ => false,
        };
        self.send_on("keydown", confirms, message.into())
    }

    /// For a text box or a slider.
    pub fn on_input<M: Into<Message> + 'static>(self, message: fn(String) -> M) -> Self {
        self.on("input", move |event, post| post.send(message(input(event).value()).into()))
    }

    /// For a tick box or a radio button.
    pub fn on_toggle<M: Into<Message>>(self, message: impl Fn(bool) -> M + 'static) -> Self {
        self.on("change", move |event, post| post.send(message(input(event).checked()).into()))
    }

    /// For a file input. The message comes once the file has been read.
    pub fn on_file(self, message: fn(Result<String, FileFault>) -> Message) -> Self {
        self.on("change", move |event, post| {
            if let Some(file) = input(event).files().and_then(|files| files.get(0)) {
                // So that choosing the same file again is a change too.
                input(event).set_value("");
                files::read(&file, post.map(message));
            }
        })
    }

    /// For a text box whose text is more often replaced or copied than edited.
    pub fn select_on_focus(self) -> Self {
        self.on("focus", |event, _| input(event).select())
    }
}

fn input(event: &Event) -> HtmlInputElement {
    wasm_bindgen::JsValue::from(event.target()).unchecked_into()
}
