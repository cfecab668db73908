use crate::{Context, Effect, text};

/// The last text that the player asked to copy, and how that went.
#[derive(Default)]
pub struct Clipboard {
    text: String,
    is_done: Option<bool>,
}

impl Clipboard {
    /// The id of the box that shows text which the browser would not copy.
    pub const FALLBACK_ID: &str = "uncopied";

    /// Whether `text` was copied, once the browser has been asked to and has answered.
    pub fn outcome(&self, text: &str) -> Option<bool> {
        if self.text == text { self.is_done } else { None }
    }

    pub(super) fn copy(&mut self, cx: &mut Context, text: String) {
        cx.effect(Effect::Copy(text.clone()));
        *self = Self { text, is_done: None };
    }

    pub(super) fn finish(&mut self, cx: &mut Context, is_done: bool) {
        self.is_done = Some(is_done);
        if is_done {
            cx.say(text::copied_aloud());
        } else {
            cx.say(text::copy_refused());
            cx.effect(Effect::Select(Self::FALLBACK_ID));
        }
    }
}
