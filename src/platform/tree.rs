//! Makes the page match a drawing, by changing only what differs from the last one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use parlour_app::Message;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement};

use super::element::{El, create_in, document};
use super::handlers::Handler;
use super::listener::Listener;
use super::mailbox::Post;
use super::node::{Node, TEXT, Value};

pub struct Tree {
    parent: El,
    children: Vec<Drawn>,
    post: Post<Message>,
}

impl Tree {
    pub fn new(parent: El, post: &Post<Message>) -> Self {
        Self { parent, children: Vec::new(), post: post.clone() }
    }

    /// Any `dialog` among `nodes` is shown as a modal one.
    pub fn update(&mut self, nodes: Vec<Node>) {
        update_children(&self.parent.0, &mut self.children, nodes, &self.post);
        for dialog in self.children.iter().filter_map(Drawn::dialog).filter(|dialog| !dialog.open()) {
            dialog.show_modal().ok();
        }
    }

    /// Whether something else has taken the drawing off the page.
    pub fn was_removed(&self) -> bool {
        self.children.first().is_some_and(|first| !first.dom.is_connected())
    }
}

/// Elements that nothing will update or listen to.
pub(super) fn build(node: Node) -> El {
    El(Drawn::new(node, &Post::new(|_| ())).dom.unchecked_into())
}

/// A node that is on the page.
struct Drawn {
    dom: web_sys::Node,
    /// How it was last drawn, without its children and handlers.
    node: Node,
    children: Vec<Drawn>,
    /// The listeners look their handlers up here, so that they outlast a drawing.
    handlers: Rc<RefCell<Vec<Handler>>>,
    listeners: Vec<(&'static str, Listener)>,
}

fn update_children(parent: &web_sys::Node, drawn: &mut Vec<Drawn>, nodes: Vec<Node>, post: &Post<Message>) {
    let (mut old, mut nodes) = (VecDeque::from(std::mem::take(drawn)), VecDeque::from(nodes));
    loop {
        while let Some(first) = old.front()
            && !nodes.iter().any(|node| first.is_kept_for(node))
        {
            old.pop_front().into_iter().for_each(|unwanted| unwanted.remove(parent));
        }
        let Some(node) = nodes.pop_front() else { return };
        let kept =
            if old.front().is_some_and(|first| first.is_kept_for(&node)) { old.pop_front() } else { None };
        drawn.push(match kept {
            Some(mut kept) => {
                kept.update(node, post);
                kept
            }
            None => {
                let new = Drawn::new(node, post);
                parent.insert_before(&new.dom, old.front().map(|next| &next.dom)).ok();
                new
            }
        });
    }
}

impl Drawn {
    fn new(node: Node, post: &Post<Message>) -> Self {
        let dom = match node.0.selector.split('.').next() {
            Some(TEXT) | None => document().create_text_node("").into(),
            Some(tag) => create_in(node.0.namespace, tag).0.into(),
        };
        let mut drawn = Self {
            dom,
            node: Node::default(),
            children: Vec::new(),
            handlers: Rc::default(),
            listeners: Vec::new(),
        };
        drawn.update(node, post);
        drawn
    }

    fn is_kept_for(&self, node: &Node) -> bool {
        self.node.0.selector == node.0.selector && self.node.0.key == node.0.key
    }

    fn dialog(&self) -> Option<&HtmlDialogElement> {
        self.node.0.selector.starts_with("dialog").then(|| self.dom.unchecked_ref())
    }

    fn remove(mut self, parent: &web_sys::Node) {
        self.listeners.clear();
        // Closing a dialog, rather than only removing it, gives the focus back.
        self.dialog().inspect(|dialog| dialog.close());
        parent.remove_child(&self.dom).ok();
    }

    fn update(&mut self, mut node: Node, post: &Post<Message>) {
        if let Some(lazy) = node.0.lazy.take() {
            if self.node.0.lazy.as_deref().is_some_and(|drawn| drawn.has_same_inputs(&*lazy)) {
                return;
            }
            node = lazy.draw();
            node.0.lazy = Some(lazy);
        }
        if node.0.selector != TEXT {
            self.update_attributes(&node);
            self.update_input(&node);
            self.update_handlers(&mut node, post);
            update_children(&self.dom, &mut self.children, std::mem::take(&mut node.0.children), post);
        } else if node.0.value != self.node.0.value {
            self.dom.set_node_value(node.0.value.as_deref());
        }
        self.node = node;
    }

    fn update_attributes(&self, node: &Node) {
        let (element, old): (&web_sys::HtmlElement, _) = (self.dom.unchecked_ref(), &self.node.0);
        let fixed_classes = node.0.selector.split_once('.').map_or("", |(_, classes)| classes);
        if node.0.classes != old.classes || old.selector.is_empty() && !fixed_classes.is_empty() {
            element.set_attribute("class", (fixed_classes.replace('.', " ") + &node.0.classes).trim()).ok();
        }
        for_each_change(&old.attributes, &node.0.attributes, &|name, value| {
            value
                .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
                .ok();
        });
        for_each_change(&old.styles, &node.0.styles, &|name, value| {
            element.style().set_property(name, value.unwrap_or_default()).ok();
        });
    }

    /// The player changes these too, so they are compared with the element and not with the last drawing.
    fn update_input(&self, node: &Node) {
        let input: &HtmlInputElement = self.dom.unchecked_ref();
        if let Some(value) = node.0.value.as_ref().filter(|&value| *value != input.value()) {
            input.set_value(value);
        }
        if let Some(is_checked) = node.0.is_checked {
            input.set_checked(is_checked);
        }
    }

    fn update_handlers(&mut self, node: &mut Node, post: &Post<Message>) {
        for &Handler { kind, .. } in &node.0.handlers {
            if self.listeners.iter().all(|(heard, _)| *heard != kind) {
                let (handlers, post) = (Rc::clone(&self.handlers), post.clone());
                let listener = Listener::new(&self.dom, kind, move |event| {
                    // The handlers are copied, because handling an event redraws the page and so replaces them.
                    let handlers = handlers.borrow().clone();
                    handlers
                        .iter()
                        .filter(|each| each.kind == kind)
                        .for_each(|each| (each.handle)(&event, &post));
                });
                self.listeners.push((kind, listener));
            }
        }
        if node.0.attributes.iter().any(|(name, value)| *name == "aria-disabled" && value == "true") {
            node.0.handlers.clear();
        }
        self.handlers.replace(std::mem::take(&mut node.0.handlers));
    }
}

/// Calls `change` with each name whose value is new, or with `None` for one that is gone.
fn for_each_change(old: &[(&str, Value)], new: &[(&str, Value)], change: &dyn Fn(&str, Option<&str>)) {
    if old == new {
        return;
    }
    for (name, _) in old.iter().filter(|(name, _)| new.iter().all(|(kept, _)| kept != name)) {
        change(name, None);
    }
    for (name, value) in new.iter().filter(|pair| !old.contains(pair)) {
        change(name, Some(value));
    }
}
