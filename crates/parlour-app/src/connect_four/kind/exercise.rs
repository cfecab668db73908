//! A rated puzzle, an old mistake or a lesson. Its drill decides when it is over, and what that earns.

use parlour_core::connect_four::{Colour, Outcome};

use super::Kind;
use crate::connect_four::{GameSession, Seats};
use crate::{Text, text};

pub struct Exercise {
    player: Colour,
}

impl Exercise {
    /// The player has the colour that is to move after the `given` moves.
    pub(crate) fn new(first: Colour, given: usize) -> Self {
        Self { player: if given.is_multiple_of(2) { first } else { first.other() } }
    }
}

impl Kind for Exercise {
    fn seats(&self) -> Seats {
        Seats::against_computer(self.player)
    }

    fn outcome(&self, _session: &GameSession) -> Option<Outcome> {
        None
    }

    fn heading(&self, _session: &GameSession) -> Text {
        text::c4_solved_heading()
    }
}
