//! The browser layer of Parlour. It draws the models of `parlour-app`, turns events into their messages, and
//! runs their effects. It decides nothing.
//!
//! `www/loader.js` calls [`start`] in a page and [`work`] in a worker. See `ARCHITECTURE.md` for the map.

mod board;
mod connect_four;
mod hi_q;
mod home;
mod match_three;
mod platform;
mod runtime;
mod shell;
mod view;
mod worker;

use wasm_bindgen::prelude::*;

use crate::platform::worker::Spawner;

/// Builds the page called `page` in the document's body. `spawn_worker` returns a worker that runs [`work`].
#[wasm_bindgen]
pub fn start(page: &str, spawn_worker: js_sys::Function) {
    platform::log_panics();
    let spawner = Spawner(spawn_worker);
    // Every page is always compiled and checked; the linker drops those that a feature leaves out.
    match page {
        "connect-four" if cfg!(feature = "connect-four") => connect_four::start(spawner),
        "match-3" if cfg!(feature = "match-3") => match_three::start(spawner),
        "hi-q" if cfg!(feature = "hi-q") => hi_q::start(spawner),
        "index" if cfg!(feature = "index") => home::start(spawner),
        _ => wasm_bindgen::throw_str("this module does not hold that page"),
    }
}

/// Runs the solver of the page called `page`, in that page's worker.
#[wasm_bindgen]
pub fn work(page: &str) {
    platform::log_panics();
    match page {
        "connect-four" if cfg!(feature = "connect-four-solver") => connect_four::work(),
        "match-3" if cfg!(feature = "match-3") => match_three::work(),
        "hi-q" if cfg!(feature = "hi-q") => hi_q::work(),
        "index" if cfg!(feature = "index") => home::work(),
        _ => wasm_bindgen::throw_str("this module holds no solver for that page"),
    }
}
