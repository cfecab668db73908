//! Two players at one screen.

use parlour_core::connect_four::Colour;
use parlour_records::List;

use super::{Kind, win_mark};
use crate::connect_four::{GameSession, Seat, Seats};
use crate::session::Earned;

pub struct TwoPlayers {
    seats: Seats,
}

impl TwoPlayers {
    pub(crate) const UNNAMED: Self = Self { seats: Seats::UNNAMED };

    pub fn named(red: String, black: String) -> Self {
        Self { seats: Seats { red: Seat::Named(red), black: Seat::Named(black) } }
    }
}

impl Kind for TwoPlayers {
    fn seats(&self) -> Seats {
        self.seats.clone()
    }

    fn has_turn_dialogs(&self) -> bool {
        true
    }

    fn top_ten(&self) -> Option<List> {
        Some(List::TwoPlayer)
    }

    fn earned(&self, session: &GameSession, winner: Colour) -> Earned {
        let name = Some(self.seats.bare_name(winner).to_string());
        Earned { mark: win_mark(self.top_ten(), session), name, ..Earned::default() }
    }
}
