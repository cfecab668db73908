//! The system's own dialog for sending a link through another app.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::element::window;
use super::mailbox::Post;
use super::promise::{object, property, when_settled};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &JsValue) -> Result<Promise, JsValue>;
}

pub fn is_available() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// Sends the link to `refused` if the dialog could not open. A player who closes it has not been refused.
pub fn open(link: String, refused: Post<String>) {
    when_settled(
        share(&object(&[("url", link.as_str().into())])),
        Box::new(move |outcome| {
            if outcome.is_err_and(|error| property(&error, "name") != "AbortError") {
                refused.send(link);
            }
        }),
    );
}
