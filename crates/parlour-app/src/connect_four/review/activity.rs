//! What the review is doing, and so what its card says.

use super::coaching::CoachScene;
use super::engine_line::{EngineLine, LineSubject};
use super::place::ReviewPlace;
use super::quiz::Quiz;
use crate::{Text, Timer};

pub enum Activity {
    Coaching(CoachScene),
    /// The solver is looking for the move on which the game turned, to ask about it or else to explain it.
    Searching {
        asks: bool,
    },
    Asking(Quiz),
    /// The address names a line of the engine's, whose words need the game's results first.
    Returning(ReviewPlace),
    /// The engine is working a line out. A right guess stays on the board until `pause` is over.
    Preparing {
        subject: LineSubject,
        pause: Option<Timer>,
    },
    Showing(EngineLine),
    /// The player steps through the moves, or tries their own.
    Exploring,
    /// As `Exploring`, after a token that could not be dropped or a line that could not be worked out.
    Refused(Text),
}

impl Activity {
    /// Whether to hide the results, threats and moves, which would give an answer away or crowd a lesson.
    pub fn is_secret(&self) -> bool {
        match self {
            Self::Coaching(_) | Self::Searching { .. } | Self::Asking(_) => true,
            Self::Preparing { subject, .. } | Self::Showing(EngineLine { subject, .. }) => subject.is_guess,
            Self::Returning(_) | Self::Exploring | Self::Refused(_) => false,
        }
    }

    pub(super) fn explains_mistake(&self) -> bool {
        matches!(self, Self::Preparing { subject, .. } | Self::Showing(EngineLine { subject, .. }) if subject.played.is_some())
    }

    pub(super) fn heading(&self) -> Option<Text> {
        match self {
            Self::Preparing { subject, .. } => Some(subject.heading.clone()),
            Self::Showing(engine_line) => Some(engine_line.subject.heading.clone()),
            _ => None,
        }
    }

    pub(super) fn words(&self) -> Option<Text> {
        match self {
            Self::Searching { .. } => Some(crate::text::c4_turning_point_searching()),
            Self::Coaching(CoachScene { words, .. })
            | Self::Asking(Quiz { words, .. })
            | Self::Showing(EngineLine { words, .. })
            | Self::Refused(words) => Some(words.clone()),
            Self::Preparing { subject, pause: Some(_) } => subject.preface.first().cloned(),
            Self::Preparing { pause: None, .. } | Self::Returning(_) => Some(crate::text::c4_thinking()),
            Self::Exploring => None,
        }
    }
}
