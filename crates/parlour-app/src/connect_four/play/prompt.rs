use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::Mode;

use crate::connect_four::{GameSession, Seats, kind};
use crate::{Context, Text, text};

/// A dialog over the game, which "OK" closes.
pub struct Prompt {
    pub message: Text,
    /// The token beside the message.
    pub token: Option<Colour>,
    /// Read out with the message, for those who cannot see the board behind it.
    pub aside: Text,
    /// Whether "Use a banner instead" is ticked, if that is on offer.
    pub wants_banner: Option<bool>,
}

impl Prompt {
    pub(super) fn turn(cx: &Context, seats: &Seats, colour: Colour, aside: Text) -> Self {
        let wants_banner = cx.settings().turn_dialogs.then_some(false);
        Self { message: seats.turn(colour), token: Some(colour), aside, wants_banner }
    }

    pub(super) fn refusal(message: Text) -> Self {
        Self { message, token: None, aside: Text::default(), wants_banner: None }
    }

    pub(super) fn end(session: &GameSession, outcome: Outcome, aside: Text) -> Self {
        let (message, token) = match outcome {
            Outcome::Win(winner) if matches!(session.mode(), Mode::Puzzle { .. }) => {
                (text::c4_solved_message(), Some(winner))
            }
            Outcome::Win(winner) => {
                let (seats, time) = (kind::of(session).seats(), text::duration(session.elapsed_ms()));
                (text::C4WinMessage { time, name: seats.name(winner) }.text(), Some(winner))
            }
            Outcome::Draw => (text::c4_draw_message(), None),
        };
        Self { message, token, aside, wants_banner: None }
    }
}
