//! Files and the clipboard.

use js_sys::Array;
use js_sys::futures::spawn_local;
use parlour_app::shell::{FileFault, LARGEST_BACKUP};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FileReader, HtmlElement, Url};

use super::element::{create, window};
use super::mailbox::Post;

/// Puts text on the clipboard, and then says whether that worked.
pub fn copy(text: &str, done: Post<bool>) {
    let clipboard = window().navigator().clipboard();
    // A plain `http:` page has no clipboard.
    if clipboard.is_undefined() {
        return done.send(false);
    }
    let writing = clipboard.write_text(text);
    spawn_local(async move { done.send(writing.await.is_ok()) });
}

/// A file offered for saving. Its address lasts until this is dropped.
pub struct Download(String);

impl Download {
    pub fn start(name: &str, text: &str) -> Option<Self> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
        let address = Url::create_object_url_with_blob(&blob).ok()?;
        create("a").attr("href", &address).attr("download", name).0.unchecked_ref::<HtmlElement>().click();
        Some(Self(address))
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.0).ok();
    }
}

/// Reads a backup and sends its text, whatever has become of the input that chose it. The browser follows a
/// byte-order mark, which editors write with UTF-16.
pub(super) fn read(file: &File, done: Post<Result<String, FileFault>>) {
    if file.size() > LARGEST_BACKUP as f64 {
        return done.send(Err(FileFault::TooLarge));
    }
    let Some(reader) = FileReader::new().ok().filter(|reader| reader.read_as_text(file).is_ok()) else {
        return done.send(Err(FileFault::Unreadable));
    };
    let (source, size) = (reader.clone(), file.size() as usize);
    let report = Closure::once_into_js(move || {
        let text = source.result().ok().and_then(|text| text.as_string()).ok_or(FileFault::Unreadable);
        // The browser replaces each byte that it cannot read with a longer character, which would silently spoil names.
        let is_spoilt = |text: &String| text.len() > size && text.contains(char::REPLACEMENT_CHARACTER);
        done.send(text.and_then(|text| if is_spoilt(&text) { Err(FileFault::NotText) } else { Ok(text) }));
    });
    reader.set_onloadend(Some(report.unchecked_ref()));
}
