//! The files in `assets/`. Each is a script that holds one string, because a page on disk cannot fetch.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::element::{body, create, window};

/// An asset's text. It stays a JavaScript string, so that a page need not copy it into its own memory.
#[derive(Clone)]
pub struct Asset(pub(super) JsValue);

impl Asset {
    pub fn text(&self) -> String {
        self.0.as_string().unwrap_or_default()
    }
}

/// An asset whose script has already run.
pub(super) fn find(name: &str) -> Option<Asset> {
    let assets = Reflect::get(&window(), &"parlourTables".into()).ok().filter(JsValue::is_object)?;
    Reflect::get(&assets, &name.into()).ok().filter(JsValue::is_string).map(Asset)
}

/// Runs `assets/NAME.js`, and hands over what it held, or `None` if it is missing or damaged.
pub fn load(name: &str, loaded: impl FnOnce(Option<Asset>) + 'static) {
    let script = create("script").attr("src", &format!("assets/{name}.js"));
    let (spent, name) = (script.clone(), name.to_owned());
    // One closure handles both success and failure, because only a closure that is called gets freed.
    let report = Closure::once_into_js(move || {
        spent.0.remove();
        loaded(find(&name));
    });
    let script: &HtmlElement = script.0.unchecked_ref();
    script.set_onload(Some(report.unchecked_ref()));
    script.set_onerror(Some(report.unchecked_ref()));
    body().0.append_child(script).ok();
}
