use crate::sound::{BAR_SECONDS, bar};
use crate::{Context, Effect, Timer};

#[derive(Default)]
pub struct Music {
    bars_played: usize,
    next_bar: Option<Timer>,
}

impl Music {
    /// Plays a bar whenever the last has ended, for as long as it `is_on`.
    pub(crate) fn play(&mut self, cx: &mut Context, is_on: bool) {
        cx.take_due(&mut self.next_bar);
        if is_on && self.next_bar.is_none() {
            cx.effect(Effect::Sound(bar(self.bars_played)));
            self.bars_played += 1;
            self.next_bar = Some(cx.after((BAR_SECONDS * 1000.0) as u32));
        }
    }
}
