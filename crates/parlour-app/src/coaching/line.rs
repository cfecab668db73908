//! The verdict as the player reads it.

use crate::{Text, text};

/// What the coach says about a position.
#[derive(Clone, Debug, PartialEq)]
pub struct CoachLine {
    pub tone: CoachTone,
    pub heading: Text,
    pub detail: Text,
    /// The number in `detail`, if it is proven to be the fewest.
    pub fewest: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachTone {
    Perfect,
    Close,
    Lost,
    Unsure,
}

impl CoachLine {
    pub(crate) fn unsure(heading: Text, detail: Text) -> Self {
        Self { tone: CoachTone::Unsure, heading, detail, fewest: None }
    }

    pub(crate) fn thinking() -> Self {
        Self::unsure(text::coach_thinking(), text::coach_play_on())
    }

    pub(crate) fn unavailable() -> Self {
        Self::unsure(text::coach_unavailable(), text::coach_play_on())
    }
}
