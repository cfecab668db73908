use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Promise)]
    type Certain;

    #[wasm_bindgen(method)]
    fn then(this: &Certain, fulfilled: &JsValue);
}

/// What a promise came to: its value, or the reason why it was rejected.
pub(super) type Settled = Result<JsValue, JsValue>;

/// Calls `done` once the promise has settled, or at once if the call that should have made it threw.
pub(super) fn when_settled(promise: Result<Promise, JsValue>, done: Box<dyn FnOnce(Settled)>) {
    let promise = match promise {
        Ok(promise) => promise,
        Err(thrown) => return done(Err(thrown)),
    };
    // One closure for both ends, because only a closure that is called gets freed.
    let report = Closure::once_into_js(move |outcomes: JsValue| {
        let outcome = property(&outcomes, "0");
        let reason = property(&outcome, "reason");
        done(if reason.is_undefined() { Ok(property(&outcome, "value")) } else { Err(reason) });
    });
    Promise::all_settled(&Array::of1(&promise)).unchecked_into::<Certain>().then(&report);
}

/// A property of an object, or `undefined` if there is no such thing.
pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A plain object, such as the options of a call.
pub(super) fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value).ok();
    }
    object.into()
}
