//! Text as people count it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;

    #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;

    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;
}

/// How many characters a reader sees: a letter with its accents, or a joined emoji, is one. The browser
/// already has the Unicode tables for this, which a crate would add to every download.
pub fn characters(text: &str) -> usize {
    match Segmenter::new() {
        Ok(segmenter) => js_sys::Array::from(&segmenter.segment(text)).length() as usize,
        Err(_) => text.chars().count(),
    }
}
