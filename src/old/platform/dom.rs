//! Building and changing elements. Text only ever enters as text.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, FocusOptions, HtmlElement, HtmlInputElement, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("a page has a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a page has a document")
}

/// The `<html>` element.
pub fn root() -> El {
    El(document().document_element().expect_throw("a page has a root"))
}

pub fn body() -> El {
    El(document().body().expect_throw("a page has a body").into())
}

/// Makes an element from a tag and its classes, such as `p.note.quiet`.
pub fn el(selector: &str) -> El {
    make(selector, "http://www.w3.org/1999/xhtml")
}

/// Like [`el`], for SVG.
pub fn svg(selector: &str) -> El {
    make(selector, "http://www.w3.org/2000/svg")
}

fn make(selector: &str, namespace: &str) -> El {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = El(document().create_element_ns(Some(namespace), tag).expect_throw("tags are valid"));
    if classes.is_empty() { element } else { element.attr("class", &classes.replace('.', " ")) }
}

/// A picture from `images/` that adds nothing for a screen reader.
pub fn picture(selector: &str, file: &str) -> El {
    el(selector).attr("src", &format!("images/{file}")).attr("alt", "").attr("draggable", "false")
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

/// An element. Each setter returns it, so that the same calls build and update.
///
/// The DOM refuses only malformed names and impossible trees, which is why its results are dropped here.
#[derive(Clone, Debug, PartialEq)]
pub struct El(pub Element);

impl El {
    /// Sets an attribute. Setting it to what it is would still reload an image and wake screen readers.
    pub fn attr(&self, name: &str, value: &str) -> Self {
        if self.get(name).as_deref() != Some(value) {
            self.0.set_attribute(name, value).ok();
        }
        self.clone()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    /// Sets or removes an attribute that counts by being there.
    pub fn flag(&self, name: &str, on: bool) -> Self {
        self.0.toggle_attribute_with_force(name, on).ok();
        self.clone()
    }

    /// Sets an ARIA state to `true` or `false`.
    pub fn state(&self, name: &str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// Greys a button out. Unlike `disabled`, this does not throw the focus away.
    pub fn enable(&self, on: bool) -> Self {
        self.state("aria-disabled", !on)
    }

    pub fn show(&self, on: bool) -> Self {
        self.flag("hidden", !on)
    }

    pub fn class(&self, name: &str, on: bool) -> Self {
        self.0.class_list().toggle_with_force(name, on).ok();
        self.clone()
    }

    /// Sets a style through the object model, which the content security policy allows.
    pub fn style(&self, name: &str, value: &str) -> Self {
        self.0.unchecked_ref::<HtmlElement>().style().set_property(name, value).ok();
        self.clone()
    }

    /// Replaces the contents with text.
    pub fn text(&self, text: &str) -> Self {
        if self.0.text_content().as_deref() != Some(text) || self.0.child_element_count() > 0 {
            self.0.set_text_content(Some(text));
        }
        self.clone()
    }

    /// Adds text at the end.
    pub fn words(&self, text: &str) -> Self {
        self.0.append_with_str_1(text).ok();
        self.clone()
    }

    /// Adds a player's name at the end, isolated so that a right-to-left one cannot reorder the sentence.
    pub fn name(&self, name: &str) -> Self {
        self.add(&el("bdi").text(name))
    }

    pub fn add(&self, child: &Self) -> Self {
        self.0.append_child(&child.0).ok();
        self.clone()
    }

    pub fn with(&self, children: &[Self]) -> Self {
        children.iter().fold(self.clone(), |parent, child| parent.add(child))
    }

    pub fn clear(&self) -> Self {
        self.text("")
    }

    pub fn remove(&self) {
        self.0.remove();
    }

    /// Moves the focus here, scrolling only if asked.
    pub fn focus(&self, scroll: bool) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(!scroll);
        self.0.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    }

    /// Whether the focus is here or inside.
    pub fn has_focus(&self) -> bool {
        self.0.contains(document().active_element().as_deref())
    }

    pub fn rect(&self) -> Rect {
        let rect = self.0.get_bounding_client_rect();
        Rect { left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() }
    }

    /// The element as the `<input>` that it must be.
    pub fn input(&self) -> &HtmlInputElement {
        self.0.unchecked_ref()
    }
}

/// Whether the focus is nowhere, or on something that was hidden under it.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused == body().0 || El(focused).rect().width == 0.0)
}
