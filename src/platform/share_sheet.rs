//! The system's own dialog for sending a link or a backup through another app.

use js_sys::futures::spawn_local;
use js_sys::{Array, Object, Reflect};
use parlour_app::shell::Handover;
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

use super::element::window;
use super::mailbox::Post;
use super::property;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = File)]
    type TypedFile;

    #[wasm_bindgen(catch, constructor, js_class = "File")]
    fn new(parts: &Array, name: &str, options: &Object) -> Result<TypedFile, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &ShareData) -> Result<bool, JsValue>;
}

pub fn is_available() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// Sends the link to `refused` if the dialog could not open. A player who closes it has not been refused.
pub fn open(link: String, refused: Post<String>) {
    if !is_available() {
        return refused.send(link);
    }
    let data = ShareData::new();
    data.set_url(&link);
    // Browsers allow this only during the player's press, so it does not wait for the task.
    let sharing = window().navigator().share_with_data(&data);
    spawn_local(async move {
        if sharing.await.is_err_and(|error| !is_cancellation(&error)) {
            refused.send(link);
        }
    });
}

/// It goes as plain text, since a browser shares only files of some types, and JSON may not be one.
pub fn send_backup(name: &str, text: &str, done: Post<Handover>) {
    let (options, data) = (Object::new(), ShareData::new());
    Reflect::set(&options, &"type".into(), &"text/plain".into()).ok();
    if let Ok(file) = TypedFile::new(&Array::of1(&text.into()), &name.replace(".json", ".txt"), &options) {
        data.set_files(&Array::of1(&file));
    }
    if !is_available() || can_share(&data) != Ok(true) {
        return done.send(Handover::Unavailable);
    }
    let sharing = window().navigator().share_with_data(&data);
    spawn_local(async move {
        done.send(match sharing.await {
            Ok(_) => Handover::Sent,
            Err(error) if is_cancellation(&error) => Handover::Cancelled,
            Err(_) => Handover::Unavailable,
        });
    });
}

fn is_cancellation(error: &JsValue) -> bool {
    property(error, "name") == "AbortError"
}
