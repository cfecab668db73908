//! A friend's game as the table sees it.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::FriendMatch;

use super::FriendGame;
use crate::connect_four::kind::Kind;
use crate::connect_four::{GameSession, Seat, Seats};
use crate::{Text, text};

impl Kind for FriendMatch {
    fn seats(&self) -> Seats {
        Seats::from_fn(|colour| match self.name(colour).map(str::to_owned) {
            Some(name) if self.own_side() == Some(colour) => Seat::Named(name),
            name => Seat::Friend(name),
        })
    }

    fn outcome(&self, session: &GameSession) -> Option<Outcome> {
        self.resigned.outcome().or(session.game().outcome())
    }

    fn turn(&self, session: &GameSession) -> Text {
        status(self, &FriendGame { round: session.round().clone(), resigned: self.resigned })
    }

    fn heading(&self, session: &GameSession) -> Text {
        self.turn(session)
    }
}

/// Whose turn it is in one of a match's games, or how that ended.
pub(super) fn status(stored: &FriendMatch, game: &FriendGame) -> Text {
    let is_own = |colour| stored.own_side() == Some(colour);
    let name = |colour: Colour| stored.name(colour).map_or_else(text::friend_unnamed, Text::name);
    let to_move = game.round.game().to_move();
    match game.outcome() {
        None if is_own(to_move) => text::friend_your_turn(),
        None => {
            stored.name(to_move).map(Text::name).map_or_else(text::friend_unnamed_turn, text::friend_turn)
        }
        Some(Outcome::Draw) if game.resigned.red => text::friend_both_resigned(),
        Some(Outcome::Draw) => text::friend_draw(),
        Some(Outcome::Win(winner)) => match game.resigned[winner.other()] {
            true if is_own(winner.other()) => text::friend_you_resigned(),
            true => text::friend_resigned(name(winner.other())),
            false if is_own(winner) => text::friend_you_won(),
            false => text::friend_won(name(winner)),
        },
    }
}
