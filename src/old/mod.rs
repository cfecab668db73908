//! The pages that do not stand on `parlour-app` yet.
#![allow(dead_code, unused_imports)]

mod board;
mod connect_four;
mod platform;
mod shell;
mod solver;

pub fn start(page: &str, spawn_worker: js_sys::Function) {
    let spawner = platform::worker::Spawner(spawn_worker);
    if page == "connect-four" {
        shell::run::<connect_four::Page>(spawner);
    }
}

pub fn serve() {
    solver::serve();
}
