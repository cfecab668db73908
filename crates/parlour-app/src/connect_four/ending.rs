//! The result of a finished game, with its top 10.

use parlour_records::List;

use super::screen::Destination;
use super::{GameSession, Seat, kind};
use crate::{Context, Text};

#[derive(Clone, Debug)]
pub enum EndingMessage {
    /// Starts another game of the same kind.
    NextGame,
    Review,
}

pub struct Ending {
    pub session: GameSession,
}

impl Ending {
    pub(super) fn new(cx: &mut Context, session: GameSession) -> Box<Self> {
        let ending = Box::new(Self { session });
        cx.say(ending.summary());
        ending
    }

    pub fn heading(&self) -> Text {
        kind::of(&self.session).heading(&self.session)
    }

    pub fn summary(&self) -> Text {
        kind::of(&self.session).summary(&self.session)
    }

    pub fn next_game_label(&self) -> Text {
        kind::of(&self.session).next_game(&self.session).label
    }

    pub fn top_ten(&self) -> Option<List> {
        kind::of(&self.session).top_ten()
    }

    /// Whether to offer the menu of levels and puzzles.
    pub fn was_against_computer(&self) -> bool {
        let seats = kind::of(&self.session).seats();
        seats.red == Seat::Computer || seats.black == Seat::Computer
    }

    pub(super) fn update(&self, message: EndingMessage) -> Destination {
        match message {
            EndingMessage::NextGame => kind::of(&self.session).next_game(&self.session).destination,
            EndingMessage::Review => Destination::Review,
        }
    }
}
