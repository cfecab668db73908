//! The moment between the winning token's landing and the last dialog.

use super::Prompt;
use crate::input::{Input, Pointer};
use crate::{Context, Event, Timer};

/// Long enough for the line to be drawn and the four to swell.
const LENGTH_MS: u32 = 900;

/// The last dialog, held back while the win is shown.
pub(super) struct Finale {
    pub prompt: Prompt,
    end: Option<Timer>,
}

impl Finale {
    pub fn new(cx: &mut Context, prompt: Prompt) -> Self {
        Self { prompt, end: Some(cx.after(LENGTH_MS)) }
    }

    /// Whether its time is up, or a press skips it.
    pub(crate) fn is_ended_by(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
            Event::Wake => cx.take_due(&mut self.end),
            Event::Board(Input::Key(_) | Input::Click(_) | Input::Pointer { event: Pointer::Up(_), .. }) => {
                true
            }
            _ => false,
        }
    }
}
