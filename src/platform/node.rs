//! A description of some elements. Views return these, and a [`Tree`](super::tree::Tree) makes the page match.
//! Text only ever enters as text.

use std::borrow::Cow;

use parlour_app::Text;
use parlour_app::text::Part;

use super::element::HTML;
use super::handlers::Handler;
use super::lazy::Lazy;

pub(super) const TEXT: &str = "#text";

/// An element from a tag and its classes, such as `p.note.quiet`.
pub fn el(selector: &'static str) -> Node {
    Node::new(selector, HTML)
}

/// Like [`el`], for SVG.
pub fn svg(selector: &'static str) -> Node {
    Node::new(selector, "http://www.w3.org/2000/svg")
}

/// A picture from `images/` that adds nothing for a screen reader.
pub fn picture(selector: &'static str, file: &str) -> Node {
    el(selector).attr("src", format!("images/{file}")).attr("alt", "").attr("draggable", "false")
}

pub(super) type Value = Cow<'static, str>;

/// An element or a text, as a view describes it. The description is boxed because each step of a builder
/// moves the node, and moving all its fields would take much code.
#[derive(Default)]
#[must_use]
pub struct Node(pub(super) Box<Description>);

#[derive(Default)]
pub(super) struct Description {
    pub(super) selector: &'static str,
    pub(super) namespace: &'static str,
    pub(super) key: Value,
    /// The classes beyond those of the selector, each after a space.
    pub(super) classes: String,
    pub(super) attributes: Vec<(&'static str, Value)>,
    pub(super) styles: Vec<(&'static str, Value)>,
    /// What a text node or an input holds.
    pub(super) value: Option<String>,
    pub(super) is_checked: Option<bool>,
    pub(super) handlers: Vec<Handler>,
    pub(super) children: Vec<Node>,
    /// What draws the rest of it, if that has been put off.
    pub(super) lazy: Option<Box<dyn Lazy>>,
}

impl Node {
    fn new(selector: &'static str, namespace: &'static str) -> Self {
        Self(Box::new(Description { selector, namespace, ..Description::default() }))
    }

    /// An element is kept from one drawing to the next if its selector and key are the same.
    pub fn key(mut self, key: impl Into<Value>) -> Self {
        self.0.key = key.into();
        self
    }

    /// Sets an attribute, in place of any earlier value.
    pub fn attr(self, name: &'static str, value: impl Into<Value>) -> Self {
        self.set_attribute(name, value.into())
    }

    fn set_attribute(mut self, name: &'static str, value: Value) -> Self {
        self.0.attributes.retain(|(other, _)| *other != name);
        self.0.attributes.push((name, value));
        self
    }

    /// The name that screen readers hear.
    pub fn label(self, label: Text) -> Self {
        self.attr("aria-label", label.to_string())
    }

    /// Sets an attribute that counts by being there.
    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        if is_on { self.attr(name, "") } else { self }
    }

    /// Sets an ARIA state to `true` or `false`.
    pub fn state(self, name: &'static str, is_on: bool) -> Self {
        self.attr(name, if is_on { "true" } else { "false" })
    }

    /// Greys a button out. Unlike `disabled`, this does not throw the focus away.
    pub fn enabled(self, is_on: bool) -> Self {
        self.state("aria-disabled", !is_on)
    }

    /// Marks the element that takes the focus when its screen appears.
    pub fn focused(self) -> Self {
        self.flag("data-focus", true)
    }

    pub fn class(mut self, name: &str, is_on: bool) -> Self {
        if is_on {
            self.0.classes.extend([" ", name]);
        }
        self
    }

    pub fn style(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.styles.push((name, value.into()));
        self
    }

    /// What an input holds.
    pub fn value(mut self, value: &str) -> Self {
        self.0.value = Some(value.to_owned());
        self
    }

    pub fn checked(mut self, is_checked: bool) -> Self {
        self.0.is_checked = Some(is_checked);
        self
    }

    /// Adds text. A player's name is isolated, so that a right-to-left one cannot reorder the sentence.
    pub fn text(self, text: Text) -> Self {
        self.with(text.parts().into_iter().map(|part| match part {
            Part::Words(words) => text_node(words),
            Part::Name(name) => el("bdi").attr("translate", "no").with(text_node(name)),
        }))
    }

    /// Adds a space, which keeps the words of two inline elements apart for a screen reader.
    pub fn space(self) -> Self {
        self.with(text_node(" ".to_owned()))
    }

    /// Adds children: a node, an optional one, or many.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        // This loop replaces `extend`, whose optimisations would be compiled again for every kind of iterator.
        for child in children {
            self.0.children.push(child);
        }
        self
    }
}

fn text_node(words: String) -> Node {
    let mut node = Node::new(TEXT, "");
    node.0.value = Some(words);
    node
}

impl IntoIterator for Node {
    type Item = Self;
    type IntoIter = std::option::IntoIter<Self>;

    fn into_iter(self) -> Self::IntoIter {
        Some(self).into_iter()
    }
}
