//! Event listeners that remove themselves when dropped.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

use super::dom::El;
use super::mailbox::Post;

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    /// `Fn`, because `focus()` and `close()` can re-enter a handler, and a `FnMut` would throw.
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, kind: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        Self::boxed(target, kind, Box::new(handler))
    }

    fn boxed(target: &EventTarget, kind: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        let function = handler.as_ref().unchecked_ref();
        target.add_event_listener_with_callback_and_add_event_listener_options(kind, function, &options).ok();
        Self { target: target.clone(), kind, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.target
            .remove_event_listener_with_callback(self.kind, self.handler.as_ref().unchecked_ref())
            .ok();
    }
}

/// The listeners of one part of a page, each of which turns an event into a message.
pub struct Wires<M> {
    post: Post<M>,
    listeners: Vec<Listener>,
}

impl<M: Clone + 'static> Wires<M> {
    pub fn new(post: &Post<M>) -> Self {
        Self { post: post.clone(), listeners: Vec::new() }
    }

    /// Sends `message` on every `kind` of event at `target`.
    pub fn on(&mut self, target: &EventTarget, kind: &'static str, message: M) {
        let post = self.post.clone();
        self.listeners.push(Listener::new(target, kind, move |event| {
            if kind == "submit" {
                event.prevent_default();
            }
            post.send(message.clone());
        }));
    }

    /// Like [`Self::on`], without the events that bubble up from inside `target`.
    pub fn on_itself(&mut self, target: &EventTarget, kind: &'static str, message: M) {
        let post = self.post.clone();
        self.listeners.push(Listener::new(target, kind, move |event| {
            if event.event_phase() == Event::AT_TARGET {
                post.send(message.clone());
            }
        }));
    }

    /// Sends `message` when `button` is pressed, unless it is greyed out.
    pub fn press(&mut self, button: El, message: M) -> El {
        let (post, pressed) = (self.post.clone(), button.clone());
        self.listeners.push(Listener::new(&button.0, "click", move |_| {
            if pressed.get("aria-disabled").as_deref() != Some("true") {
                post.send(message.clone());
            }
        }));
        button
    }

    pub fn keep(&mut self, listener: Listener) {
        self.listeners.push(listener);
    }
}
