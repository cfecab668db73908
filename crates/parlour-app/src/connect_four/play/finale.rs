//! The moment between the winning token's landing and the last dialog.

use parlour_core::connect_four::Outcome;

use super::Prompt;
use crate::connect_four::board::BoardEffect;
use crate::connect_four::kind::computer::PERFECT;
use crate::connect_four::{GameSession, kind};
use crate::input::{Input, Pointer};
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, Timer};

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

/// Rewards in proportion: least for a position that was set up, and most for beating the best level unaided.
pub(super) fn celebrate(cx: &mut Context, session: &GameSession, outcome: Outcome) {
    let kind = kind::of(session);
    cx.effect(BoardEffect::Swell(session.game().winning_cells()));
    if !matches!(outcome, Outcome::Win(winner) if kind.seats().is_local(winner)) {
        return cx.sound(Sound::GameOver);
    }
    let (sound, size) = if kind.set_up_moves() > 0 {
        (Sound::Win, Celebration::Small)
    } else if kind.level() == Some(PERFECT) && !session.is_assisted() {
        (Sound::Perfect, Celebration::Perfect)
    } else {
        (Sound::Win, Celebration::Win)
    };
    cx.sound(sound);
    cx.effect(Effect::Celebrate(size));
}
