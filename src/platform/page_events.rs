//! What the window and the document report.

use parlour_app::input::Input;
use parlour_app::{BrowserEvent, Message};
use web_sys::EventTarget;

use super::address;
use super::element::{document, window};
use super::listener::Listener;
use super::mailbox::Post;

pub fn listen(post: &Post<Message>) -> Vec<Listener> {
    let on = |target: &EventTarget, kind, message: fn() -> Message| {
        let post = post.clone();
        Listener::new(target, kind, move |_| post.send(message()))
    };
    let visibility = || if document().hidden() { BrowserEvent::Hidden } else { BrowserEvent::Shown }.into();
    vec![
        // Unlike `hashchange`, this also tells of a second visit to the same link, which wipes the entry's state.
        on(&window(), "popstate", || BrowserEvent::Navigated(address::current_entry()).into()),
        on(&window(), "storage", || BrowserEvent::StorageChanged.into()),
        on(&window(), "pagehide", || BrowserEvent::Hidden.into()),
        on(&window(), "pageshow", visibility),
        on(&document(), "visibilitychange", visibility),
        on(&window(), "blur", || Input::Interrupted.into()),
        on(&window(), "resize", || Input::Interrupted.into()),
    ]
}
