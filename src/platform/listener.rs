use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    captures: bool,
    /// `Fn`, because `focus()` and `close()` can re-enter a handler, and a `FnMut` would throw.
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub(super) fn new(target: &EventTarget, kind: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        Self::boxed(target, kind, false, Box::new(handler))
    }

    /// Hears an event before the element that it is aimed at.
    pub(super) fn capturing(
        target: &EventTarget,
        kind: &'static str,
        handler: impl Fn(Event) + 'static,
    ) -> Self {
        Self::boxed(target, kind, true, Box::new(handler))
    }

    fn boxed(target: &EventTarget, kind: &'static str, captures: bool, handler: Box<dyn Fn(Event)>) -> Self {
        let (handler, options) = (Closure::wrap(handler), AddEventListenerOptions::new());
        options.set_passive(false);
        options.set_capture(captures);
        let function = handler.as_ref().unchecked_ref();
        target.add_event_listener_with_callback_and_add_event_listener_options(kind, function, &options).ok();
        Self { target: target.clone(), kind, captures, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let function = self.handler.as_ref().unchecked_ref();
        self.target.remove_event_listener_with_callback_and_bool(self.kind, function, self.captures).ok();
    }
}
