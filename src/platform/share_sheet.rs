//! The system's own dialog for sending a link through another app.

use js_sys::futures::spawn_local;
use web_sys::ShareData;

use super::element::window;
use super::mailbox::Post;
use super::property;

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
        if sharing.await.is_err_and(|error| property(&error, "name") != "AbortError") {
            refused.send(link);
        }
    });
}
