//! The browser layer of Parlour: it builds the pages, reads input and keeps records. It holds no rules.
//!
//! `www/loader.js` calls [`start`] in a page and [`work`] in a worker. See `ARCHITECTURE.md` for the map.

mod board;
mod connect_four;
mod hi_q;
mod home;
mod match_three;
mod platform;
mod shell;
mod solver;

use wasm_bindgen::prelude::*;

use crate::platform::worker::Spawner;

/// Builds the page called `page` in the document's body. `spawn_worker` returns a worker that runs [`work`].
#[wasm_bindgen]
pub fn start(page: &str, spawn_worker: js_sys::Function) {
    log_panics();
    let spawner = Spawner(spawn_worker);
    // Every page is always compiled and checked; the linker drops those that a feature leaves out.
    match page {
        "connect-four" if cfg!(feature = "connect-four") => shell::run::<connect_four::Page>(spawner),
        "match-3" if cfg!(feature = "match-3") => shell::run::<match_three::Page>(spawner),
        "hi-q" if cfg!(feature = "hi-q") => shell::run::<hi_q::Page>(spawner),
        "index" if cfg!(feature = "index") => shell::run::<home::Page>(spawner),
        _ => wasm_bindgen::throw_str("this module does not hold that page"),
    }
}

/// Answers a page's questions to the solvers.
#[wasm_bindgen]
pub fn work() {
    log_panics();
    if cfg!(any(feature = "connect-four", feature = "hi-q")) {
        solver::serve();
    }
}

/// A panic then traps, which the loader shows to the player. This keeps its cause for whoever mends it.
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
