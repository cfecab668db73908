use wasm_bindgen_test::wasm_bindgen_test;

use crate::page::{all, visit};

#[wasm_bindgen_test]
fn it_leads_to_each_game() {
    visit("index");
    for page in ["connect-four", "match-3", "hi-q"] {
        assert!(!all(&format!("a[href='{page}.html']")).is_empty(), "{page}");
    }
}
