//! A part of a drawing that is described again only when what it shows has changed.

use std::any::Any;

use super::node::{Node, el};

/// The element that `draw` makes of `inputs`, which must have this `selector` and no key. While the inputs
/// stay equal, `draw` is not called and the element is left alone.
pub fn lazy<T: PartialEq + 'static>(selector: &'static str, inputs: T, draw: fn(&T) -> Node) -> Node {
    let mut node = el(selector);
    node.0.lazy = Some(Box::new(Deferred { inputs, draw }));
    node
}

pub(super) trait Lazy {
    fn inputs(&self) -> &dyn Any;
    fn has_same_inputs(&self, other: &dyn Lazy) -> bool;
    fn draw(&self) -> Node;
}

struct Deferred<T> {
    inputs: T,
    draw: fn(&T) -> Node,
}

impl<T: PartialEq + 'static> Lazy for Deferred<T> {
    fn inputs(&self) -> &dyn Any {
        &self.inputs
    }

    fn has_same_inputs(&self, other: &dyn Lazy) -> bool {
        other.inputs().downcast_ref() == Some(&self.inputs)
    }

    fn draw(&self) -> Node {
        (self.draw)(&self.inputs)
    }
}
