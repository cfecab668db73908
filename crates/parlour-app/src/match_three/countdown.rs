use crate::sound::Sound;
use crate::{Context, text};

/// The clock ticks aloud once this few seconds are left.
const LAST_SECONDS: u32 = 5;

/// Warns of the time left, once for each second that passes.
#[derive(Default)]
pub struct Countdown {
    /// The seconds left when it last looked, while the clock runs.
    seconds: Option<u32>,
}

impl Countdown {
    pub(crate) fn start(&mut self, seconds: Option<u32>) {
        self.seconds = seconds;
    }

    pub(crate) fn stop(&mut self) {
        self.seconds = None;
    }

    pub(crate) fn warn(&mut self, cx: &mut Context, seconds: Option<u32>) {
        if self.seconds.is_none() || self.seconds == seconds {
            return;
        }
        self.seconds = seconds;
        match seconds {
            Some(1..=LAST_SECONDS) => cx.sound(Sound::Tick),
            Some(seconds @ (10 | 30)) => cx.say(text::match_three_seconds_left(seconds)),
            _ => {}
        }
    }
}
