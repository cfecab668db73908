//! The list of lessons, which is loaded on first use, and which of them are done.

use parlour_records::LessonTick;

use super::lesson_format::{Lesson, parse};
use crate::{Context, Effect, Event};

const ASSET: &str = "connect-four-lessons";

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
    cx.store.progress::<LessonTick>().into_iter().map(|tick| tick.id).collect()
}

pub(super) fn mark_done(cx: &mut Context, id: &str) {
    cx.store.add_progress(LessonTick { id: id.to_owned() });
}
