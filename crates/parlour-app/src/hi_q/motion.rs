//! The time that the pegs take to come to rest, and the celebration that waits for it.

use super::{Effect, Holes};
use crate::{Celebration, Context, Timer};

#[derive(Default)]
pub struct BoardMotion {
    rest: Option<Timer>,
    /// Set only by the jump that makes a perfect finish, so that reopening the game does not celebrate again.
    celebration: Option<Celebration>,
}

impl BoardMotion {
    pub(crate) fn is_moving(&self) -> bool {
        self.rest.is_some()
    }

    pub(crate) fn start(&mut self, cx: &mut Context) {
        *self = Self { rest: Some(cx.after(cx.pace().glide)), celebration: None };
    }

    pub(crate) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn end_in(&mut self, celebration: Celebration) {
        self.celebration = Some(celebration);
    }

    pub(crate) fn wake(&mut self, cx: &mut Context, pegs: Holes) {
        if cx.take_due(&mut self.rest)
            && let Some(celebration) = self.celebration.take()
        {
            pegs.iter().for_each(|winner| cx.effect(Effect::Celebrate(winner)));
            cx.effect(crate::Effect::Celebrate(celebration));
        }
    }
}
