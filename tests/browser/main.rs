//! The pages in a real browser, through the crate's `start`. Run with `cargo xtask test wasm`.
#![cfg(target_arch = "wasm32")]

mod connect_four;
mod hi_q;
mod home;
mod match_three;
mod page;
#[path = "../../crates/parlour-core/tests/core/seeds.rs"]
mod seeds;
mod sound;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
