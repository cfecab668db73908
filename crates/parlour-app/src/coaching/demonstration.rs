use crate::{Context, Timer};

const STEP_MS: u32 = 750;

/// "Show me": the coach plays the best moves by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Demonstration {
    #[default]
    Off,
    /// The timer is `None` while the demonstration waits for the coach to find a move.
    Playing {
        next_move: Option<Timer>,
    },
    Paused,
}

impl Demonstration {
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Playing { .. })
    }

    /// Leaves time to watch the move that was just shown.
    pub(super) fn wait_for_next(&mut self, cx: &mut Context) {
        if let Self::Playing { next_move } = self {
            *next_move = Some(cx.after(STEP_MS));
        }
    }

    /// Returns whether the time for the next move has just come.
    pub(super) fn take_due(&mut self, cx: &Context) -> bool {
        match self {
            Self::Playing { next_move } => cx.take_due(next_move),
            Self::Off | Self::Paused => false,
        }
    }
}
