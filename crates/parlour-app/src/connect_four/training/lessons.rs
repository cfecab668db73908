//! The list of lessons, which is loaded on first use, and which of them are done.

use parlour_records::{Progress, ProgressEntry};
use serde_json::Value;

use super::lesson_format::{Lesson, parse};
use crate::{Context, Effect, Event};

const ASSET: &str = "connect-four-lessons";
const DONE: Progress = Progress { name: "connect-four-lessons", room: 100 };

pub enum Lessons {
    Loading,
    /// The file is missing or damaged.
    Unavailable,
    Loaded(Vec<Lesson>),
}

impl Lessons {
    pub(super) fn load(cx: &mut Context) -> Self {
        cx.effect(Effect::LoadAsset(ASSET));
        Self::Loading
    }

    pub(super) fn handle(&mut self, event: &Event) {
        if let Event::Asset { name: ASSET, text } = event {
            *self = match text.as_deref().map(parse) {
                Some(Ok(lessons)) if !lessons.is_empty() => Self::Loaded(lessons),
                _ => Self::Unavailable,
            };
        }
    }

    pub fn all(&self) -> &[Lesson] {
        if let Self::Loaded(lessons) = self { lessons } else { &[] }
    }
}

pub(super) fn done_ids(cx: &mut Context) -> Vec<String> {
    cx.store.progress(DONE).into_iter().map(|entry| entry.id).collect()
}

pub(super) fn mark_done(cx: &mut Context, id: &str) {
    let entry = ProgressEntry { id: id.to_owned(), rank: vec![1], when: cx.now.wall_time, data: Value::Null };
    cx.store.advance(DONE, entry);
}
