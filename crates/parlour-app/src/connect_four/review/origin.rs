//! Where the game under review came from, and so where leaving it leads.

use parlour_core::connect_four::Colour;
use parlour_records::Mode;

use crate::connect_four::GameSession;
use crate::connect_four::destination::Destination;
use crate::connect_four::kind::{self, computer};
use crate::session::{self, AnySession, ShownGame};

pub enum Reviewed {
    /// A game that was finished at this screen.
    Game(Box<GameSession>),
    FriendMatch {
        id: String,
        game_index: usize,
    },
    Link,
}

impl Reviewed {
    pub(crate) fn session(&self) -> Option<&GameSession> {
        if let Self::Game(session) = self { Some(session) } else { None }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut GameSession> {
        if let Self::Game(session) = self { Some(session) } else { None }
    }

    pub(crate) fn into_session(self) -> Option<GameSession> {
        if let Self::Game(session) = self { Some(*session) } else { None }
    }

    pub(crate) fn shown_game(&self) -> Option<ShownGame> {
        match self {
            Self::Game(session) => Some(session.shown()),
            Self::FriendMatch { id, .. } => {
                Some(ShownGame { id: id.clone(), origin: session::Origin::Own, is_stored: true })
            }
            Self::Link => None,
        }
    }

    pub(super) fn way_back(&self) -> Destination {
        match self {
            Self::FriendMatch { id, game_index } => {
                Destination::FriendMatch { id: id.clone(), game_index: Some(*game_index) }
            }
            Self::Game(_) | Self::Link => Destination::Ending,
        }
    }

    /// The mode of a game that goes on from the review with `to_move` next.
    pub(super) fn practice_mode(&self, to_move: Colour) -> Mode {
        match self.session() {
            Some(session) => kind::of(session).practice_mode(session),
            None => computer::mode(computer::PERFECT, to_move),
        }
    }
}
