//! Opens pages, and finds things in them by role and name.
//!
//! A page runs for as long as its document, so earlier ones are still there, though out of the body. They
//! hear nothing: events go only to elements, and the address changes without one. A test leaves its page at
//! rest, so that no timer acts later.

use gloo_timers::future::TimeoutFuture;
use js_sys::Function;
use parlour_records::{Disk, MemoryDisk, Store};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, Event, HtmlElement, HtmlInputElement, Storage, Window};

pub const MARKUP: &str = "<b id=injected>Al</b>";
/// Longer than any guard against double presses.
const PAUSE_MS: u32 = 310;

fn window() -> Window {
    web_sys::window().unwrap()
}

fn document() -> Document {
    window().document().unwrap()
}

fn storage() -> Storage {
    window().local_storage().unwrap().unwrap()
}

/// A first visit to `page`, which may have a fragment.
pub fn visit(page: &str) {
    storage().clear().unwrap();
    reopen(page);
}

/// A later visit. No worker can start in it.
pub fn reopen(address: &str) {
    let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
    window()
        .history()
        .unwrap()
        .replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}")))
        .unwrap();
    // The test runner reports through elements that `start` would clear away with the body.
    for report in all("body > pre") {
        document().document_element().unwrap().append_child(&report).unwrap();
    }
    document().body().unwrap().remove_attribute("data-ready").unwrap();
    parlour::start(page, Function::new_no_args("throw new Error('no workers here')"));
    assert_eq!(all("body[data-ready]").len(), 1);
}

/// A copy of what the page has stored.
pub fn stored() -> Store {
    let disk = MemoryDisk::default();
    for key in (0..storage().length().unwrap()).map(|index| storage().key(index).unwrap().unwrap()) {
        assert!(key.starts_with("parlour.") && !key.contains("set-aside"), "{key}");
        disk.set(&key, storage().get_item(&key).unwrap().as_deref()).unwrap();
    }
    Store::new(disk)
}

/// The elements that match and are not hidden.
pub fn all(selector: &str) -> Vec<Element> {
    let found = document().query_selector_all(selector).unwrap();
    let elements = (0..found.length()).map(|index| found.get(index).unwrap().unchecked_into::<Element>());
    elements.filter(|element| element.closest("[hidden]").unwrap().is_none()).collect()
}

/// The label of each match, or else its text.
pub fn names(selector: &str) -> Vec<String> {
    all(selector).iter().map(name).collect()
}

fn name(element: &Element) -> String {
    element.get_attribute("aria-label").or_else(|| element.text_content()).unwrap().trim().to_owned()
}

pub fn shows(selector: &str, words: &str) -> bool {
    all(selector).iter().any(|element| element.text_content().unwrap().contains(words))
}

fn find(selector: &str, start: &str) -> Element {
    let found = all(selector).into_iter().find(|element| name(element).starts_with(start));
    found.unwrap_or_else(|| panic!("no {selector} is called {start:?} among {:?}", names(selector)))
}

pub fn stat(name: &str) -> String {
    names(&format!("[data-stat={name}]")).concat()
}

/// What the name of a cell says first about its contents.
pub fn cell(place: &str) -> String {
    name(&find("[role=gridcell]", place)).split(", ").nth(1).unwrap().to_owned()
}

pub fn assert_buttons(buttons: &[&str]) {
    buttons.iter().for_each(|button| drop(find("button", button)));
}

pub async fn press(button: &str) {
    click("button", button).await;
}

pub async fn tap(place: &str) {
    click("[role=gridcell]", place).await;
}

async fn click(selector: &str, name: &str) {
    TimeoutFuture::new(PAUSE_MS).await;
    find(selector, name).unchecked_into::<HtmlElement>().click();
}

/// Types into the text box with this label.
pub fn fill(label: &str, text: &str) {
    let labelled =
        all("input").into_iter().find(|input| input.get_attribute("aria-label").as_deref() == Some(label));
    let input = labelled.unwrap_or_else(|| find("label", label).query_selector("input").unwrap().unwrap());
    input.unchecked_ref::<HtmlInputElement>().set_value(text);
    input.dispatch_event(&Event::new("input").unwrap()).unwrap();
}

pub async fn until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..1000 {
        if is_so() {
            return;
        }
        TimeoutFuture::new(20).await;
    }
    panic!("{what} never came; the page says {:?}", names("body"));
}

pub async fn settled() {
    until("a board at rest", || all("[role=grid]:not([aria-busy=true])").len() == 1).await;
}
