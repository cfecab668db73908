//! Elements on the page, for what a drawing cannot say: measuring, focusing and animating.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, Event, FocusOptions, HtmlElement, HtmlInputElement, Window};

use super::node::Node;
use super::tree;

pub(super) const HTML: &str = "http://www.w3.org/1999/xhtml";

pub(super) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(super) fn document() -> Document {
    window().document().expect_throw("a page has a document")
}

/// The `<html>` element.
pub fn root() -> El {
    El(document().document_element().expect_throw("a page has a root"))
}

pub fn body() -> El {
    El(document().body().expect_throw("a page has a body").into())
}

pub fn by_id(id: &str) -> Option<El> {
    document().get_element_by_id(id).map(El)
}

/// The first element that matches a CSS selector.
pub fn find(selector: &str) -> Option<El> {
    root().find(selector)
}

/// The open dialog that stands above any other.
pub fn top_dialog() -> Option<El> {
    find("dialog[open]:last-of-type")
}

pub(super) fn create(tag: &str) -> El {
    create_in(HTML, tag)
}

pub(super) fn create_in(namespace: &str, tag: &str) -> El {
    El(document().create_element_ns(Some(namespace), tag).expect_throw("tags are valid"))
}

/// The element that an event is aimed at.
pub(super) fn target(event: &Event) -> Option<El> {
    event.target()?.dyn_into().ok().map(El)
}

/// A box on the screen, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// The area that two boxes share.
    pub fn overlap(self, other: Self) -> f64 {
        let width = (self.left + self.width).min(other.left + other.width) - self.left.max(other.left);
        let height = (self.top + self.height).min(other.top + other.height) - self.top.max(other.top);
        width.max(0.0) * height.max(0.0)
    }
}

/// An element. The DOM refuses only malformed names and impossible trees, so its results are dropped here.
#[derive(Clone, Debug, PartialEq)]
pub struct El(pub(super) Element);

impl El {
    pub fn find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self)
    }

    /// Whether this element, or one around it, matches a CSS selector.
    pub(super) fn is_in(&self, selector: &str) -> bool {
        matches!(self.0.closest(selector), Ok(Some(_)))
    }

    /// Sets an attribute that no drawing sets. Setting it to what it is would still make the browser restyle.
    pub fn attr(&self, name: &str, value: &str) -> Self {
        if self.0.get_attribute(name).as_deref() != Some(value) {
            self.0.set_attribute(name, value).ok();
        }
        self.clone()
    }

    /// Sets or removes an attribute that counts by being there.
    pub fn flag(&self, name: &str, is_on: bool) -> Self {
        self.0.toggle_attribute_with_force(name, is_on).ok();
        self.clone()
    }

    /// Sets a style through the object model, which the content security policy allows.
    pub fn style(&self, name: &str, value: &str) -> Self {
        self.0.unchecked_ref::<HtmlElement>().style().set_property(name, value).ok();
        self.clone()
    }

    /// Adds a passing element, such as a particle, and removes the oldest if there are more than `most`.
    pub fn append(&self, node: Node, most: u32) -> Self {
        if self.0.child_element_count() >= most {
            self.0.first_element_child().inspect(|oldest| oldest.remove());
        }
        let element = tree::build(node);
        self.0.append_child(&element.0).ok();
        element
    }

    pub fn clear(&self) -> Self {
        self.0.set_text_content(None);
        self.clone()
    }

    /// Moves the focus here, without scrolling.
    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.0.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    }

    /// Moves the focus to this text box, brings it into view and selects its text.
    pub fn select(&self) {
        self.0.unchecked_ref::<HtmlElement>().focus().ok();
        self.0.unchecked_ref::<HtmlInputElement>().select();
    }

    pub fn scroll_into_view(&self) {
        self.0.scroll_into_view_with_bool(false);
    }

    pub fn rect(&self) -> Rect {
        let rect = self.0.get_bounding_client_rect();
        Rect { left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() }
    }
}
