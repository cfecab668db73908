//! The list of lessons, which is loaded on first use, and which of them are done.

use parlour_records::{ExerciseSource, GameRecord, LessonTick, Mode};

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

/// Of the `games` of one lesson, the one that has come furthest, and its step. Two tabs may each have begun one.
pub(super) fn furthest<'a>(games: &'a [GameRecord], lesson_id: &str) -> Option<(usize, &'a GameRecord)> {
    let with_step = |record: &'a GameRecord| match &record.mode {
        Mode::Exercise { source: ExerciseSource::Lesson { id, step }, .. } if id == lesson_id => {
            Some((*step, record))
        }
        _ => None,
    };
    games.iter().rev().filter_map(with_step).max_by_key(|&(step, _)| step)
}

pub(super) fn mark_done(cx: &mut Context, id: &str) {
    cx.store.add_progress(LessonTick { id: id.to_owned() });
}
