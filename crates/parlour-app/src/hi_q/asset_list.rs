//! A list that a file in `assets/` holds, and that loads on first use.

use crate::{Context, Effect, Event};

pub struct AssetList<T> {
    name: &'static str,
    items: Vec<T>,
    is_loading: bool,
    has_failed: bool,
}

impl<T> AssetList<T> {
    pub(crate) fn new(name: &'static str) -> Self {
        Self { name, items: Vec::new(), is_loading: false, has_failed: false }
    }

    /// The list is empty until the file has loaded.
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    /// Whether the file is missing or damaged.
    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether there is nothing more to wait for.
    pub(crate) fn is_settled(&self) -> bool {
        self.has_failed || !self.items.is_empty()
    }

    /// Loads the file, or tries again if that failed.
    pub(crate) fn load(&mut self, cx: &mut Context) {
        if self.items.is_empty() && !std::mem::replace(&mut self.is_loading, true) {
            self.has_failed = false;
            cx.effect(Effect::LoadAsset(self.name));
        }
    }

    /// Returns whether the event was the file's arrival, or its failure.
    pub(crate) fn handle(&mut self, event: &Event, read: impl FnOnce(&str) -> Option<Vec<T>>) -> bool {
        match event {
            Event::Asset { name, text } if *name == self.name => {
                self.items = text.as_deref().and_then(read).unwrap_or_default();
                (self.is_loading, self.has_failed) = (false, self.items.is_empty());
                true
            }
            _ => false,
        }
    }
}
