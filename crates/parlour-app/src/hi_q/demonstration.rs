use crate::{Context, Timer};

const STEP_MS: u32 = 750;

/// "Show me": the coach plays the best jumps by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Demonstration {
    #[default]
    Off,
    /// It has no timer while it waits for the coach.
    Playing {
        next_jump: Option<Timer>,
    },
    Paused,
}

impl Demonstration {
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Playing { .. })
    }

    /// Leaves time to watch the jump that was just shown.
    pub(super) fn wait_for_next(&mut self, cx: &mut Context) {
        if let Self::Playing { next_jump } = self {
            *next_jump = Some(cx.after(STEP_MS));
        }
    }

    /// Returns whether the time for the next jump has just come.
    pub(super) fn take_due(&mut self, cx: &Context) -> bool {
        match self {
            Self::Playing { next_jump } => cx.take_due(next_jump),
            Self::Off | Self::Paused => false,
        }
    }
}
