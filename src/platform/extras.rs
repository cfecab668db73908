//! The half of the page's module that loads on first use. See `parlour_extras`.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use super::element::window;

/// The loader's way to join the extras to this module.
pub struct ExtrasLoader(Function);

impl ExtrasLoader {
    /// There is none if this module is whole.
    pub fn find() -> Option<Self> {
        Reflect::get(&window(), &"parlourLoadExtras".into()).ok()?.dyn_into().ok().map(Self)
    }

    /// Reports whether they were loaded. If a page cannot start without them, the loader explains that itself.
    pub fn load(&self, report: Box<dyn FnOnce(bool)>) {
        self.0.call1(&JsValue::NULL, &Closure::once_into_js(report)).ok();
    }
}
