//! The moment between the winning token's landing and the last dialog, or the result.

use super::Prompt;
use crate::input::{Input, Pointer};
use crate::{Context, Event, Timer};

/// Long enough for the line to be drawn and the four to swell.
const LENGTH_MS: u32 = 900;
/// With no dialog the board then goes, so there must be time to see how the game ended.
const LENGTH_BEFORE_RESULT_MS: u32 = 1800;

/// The wait while the end of the game is shown.
pub(super) struct Finale {
    /// The dialog that it holds back. Without one the result follows.
    pub prompt: Option<Prompt>,
    end: Option<Timer>,
}

impl Finale {
    pub fn new(cx: &mut Context, prompt: Option<Prompt>) -> Self {
        let ms = if prompt.is_some() { LENGTH_MS } else { LENGTH_BEFORE_RESULT_MS };
        Self { prompt, end: Some(cx.after(ms)) }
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
