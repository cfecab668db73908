//! What a quick game hands on to the next.

use parlour_core::Game;
use parlour_core::connect_four::Outcome;
use parlour_records::{Mode, QuickMatch};

use crate::connect_four::destination::Destination;
use crate::connect_four::kind::{Kind, NextGame, Undo};
use crate::connect_four::{GameSession, Seat, Seats};
use crate::session::{Standing, UnrankedReason};
use crate::text;

/// The match with the game's winner given a point, unless it was a second try.
pub(super) fn after(mut details: QuickMatch, session: &GameSession) -> QuickMatch {
    if let Some(Outcome::Win(winner)) = session.game().outcome()
        && !is_second_try(session)
    {
        let wins = &mut details[winner].wins;
        *wins = wins.saturating_add(1);
    }
    details
}

impl Kind for QuickMatch {
    fn seats(&self) -> Seats {
        Seats::from_fn(|colour| match self[colour].name.as_str() {
            "" => Seat::Unnamed,
            name => Seat::Named(name.to_owned()),
        })
    }

    fn undo(&self) -> Undo {
        Undo::Freely
    }

    fn next_game(&self, session: &GameSession) -> NextGame {
        let details = after(self.clone(), session);
        let destination = Destination::QuickGame { details, first: session.round().setup().other() };
        NextGame { label: text::c4_rematch(), destination }
    }

    /// The game under review keeps its point.
    fn practice_mode(&self, session: &GameSession) -> Mode {
        Mode::Quick(after(self.clone(), session))
    }
}

/// Whether the game went on from a position in a review.
pub(super) fn is_second_try(session: &GameSession) -> bool {
    session.standing() == Standing::Unranked(UnrankedReason::Practice)
}
