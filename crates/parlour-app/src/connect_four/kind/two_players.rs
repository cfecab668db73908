//! Two players at one screen.

use parlour_core::connect_four::Colour;
use parlour_records::{ByColour, List};

use super::{Dialogs, Kind, win_score};
use crate::connect_four::{GameSession, Seat, Seats};
use crate::session::Earned;

pub struct TwoPlayers {
    seats: Seats,
}

impl TwoPlayers {
    pub(crate) const UNNAMED: Self = Self { seats: Seats::UNNAMED };

    pub(crate) fn named(red: String, black: String) -> Self {
        let names = ByColour { red, black };
        Self { seats: Seats::from_fn(|colour| Seat::Named(names[colour].clone())) }
    }
}

impl Kind for TwoPlayers {
    fn seats(&self) -> Seats {
        self.seats.clone()
    }

    fn dialogs(&self) -> Dialogs {
        Dialogs { each_turn: true, at_end: true }
    }

    fn top_ten(&self) -> Option<List> {
        Some(List::TwoPlayer)
    }

    fn earned(&self, session: &GameSession, winner: Colour) -> Earned {
        let name = Some(self.seats.bare_name(winner).to_string());
        Earned { score: win_score(self.top_ten(), session), name, ..Earned::default() }
    }
}
