//! The only callers of the browser's APIs. Each wrapper turns a failure into a value, never a panic.

pub mod address;
pub mod assets;
pub mod audio;
pub mod canvas;
mod cipher;
pub mod device;
pub mod element;
pub mod extras;
pub mod files;
pub mod focus;
pub mod handlers;
pub mod language;
pub mod lazy;
pub mod listener;
pub mod mailbox;
pub mod node;
pub mod ntfy;
pub mod page_events;
pub mod pointer;
pub mod presses;
pub mod share_sheet;
pub mod storage;
pub mod title;
pub mod tree;
pub mod tween;
pub mod worker;

use js_sys::futures::{JsFuture, spawn_local};
use wasm_bindgen::JsValue;

/// Logs the cause of any panic to the console. The panic then traps, which the loader shows to the player.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Keeps a promise whose failure does not matter from being reported as an error.
fn ignore_rejection(promise: &js_sys::Promise) {
    let outcome = JsFuture::from(promise.clone());
    spawn_local(async { drop(outcome.await) });
}

/// A property of an object, or `undefined` if there is no such thing.
fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
