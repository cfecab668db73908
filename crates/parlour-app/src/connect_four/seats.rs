//! Who plays which colour, and what to call them.

use parlour_core::connect_four::Colour;
use parlour_records::ByColour;

use crate::text::choice;
use crate::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// A player at this screen who gave a name.
    Named(String),
    /// A player at this screen who goes by the colour.
    Unnamed,
    /// The only player at this screen.
    You,
    Computer,
    /// A player on another device, who has a name once they have joined.
    Friend(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seats(ByColour<Seat>);

impl Seats {
    pub(crate) const UNNAMED: Self = Self(ByColour { red: Seat::Unnamed, black: Seat::Unnamed });

    pub(crate) fn from_fn(seat_of: impl FnMut(Colour) -> Seat) -> Self {
        Self(ByColour::from_fn(seat_of))
    }

    pub(crate) fn against_computer(player: Colour) -> Self {
        Self::from_fn(|colour| if colour == player { Seat::You } else { Seat::Computer })
    }

    pub fn get(&self, colour: Colour) -> &Seat {
        &self.0[colour]
    }

    /// Whether this colour's moves are made at this screen.
    pub(crate) fn is_local(&self, colour: Colour) -> bool {
        !matches!(self.get(colour), Seat::Computer | Seat::Friend(_))
    }

    /// The colour of the player at this screen, if there is exactly one.
    pub(crate) fn lone_player(&self) -> Option<Colour> {
        [Colour::Red, Colour::Black]
            .into_iter()
            .find(|&colour| self.is_local(colour) && !self.is_local(colour.other()))
    }

    /// Picks a message's variant, as "you" and a name take different verbs in many languages.
    pub(crate) fn key(&self, colour: Colour) -> choice::Seat {
        match self.get(colour) {
            Seat::Named(_) | Seat::Unnamed | Seat::Friend(_) => choice::Seat::Named,
            Seat::You => choice::Seat::You,
            Seat::Computer => choice::Seat::Computer,
        }
    }

    /// The name, with its colour if both players have the same one.
    pub fn name(&self, colour: Colour) -> Text {
        match self.have_same_name() {
            true => text::C4NameWithColour { name: self.bare_name(colour), colour }.text(),
            false => self.bare_name(colour),
        }
    }

    pub fn bare_name(&self, colour: Colour) -> Text {
        match self.get(colour) {
            Seat::Named(name) | Seat::Friend(Some(name)) => Text::name(name),
            Seat::Unnamed | Seat::Friend(None) => text::c4_colour_as_name(colour),
            Seat::You => text::c4_you(),
            Seat::Computer => text::c4_computer(),
        }
    }

    /// Such as "Alice's turn".
    pub(crate) fn turn(&self, colour: Colour) -> Text {
        match self.get(colour) {
            Seat::You => text::c4_your_turn(),
            Seat::Computer => text::c4_thinking(),
            Seat::Named(_) | Seat::Unnamed | Seat::Friend(_) => text::C4Turn {
                name: self.bare_name(colour),
                added_colour: self.have_same_name().then_some(colour),
            }
            .text(),
        }
    }

    fn have_same_name(&self) -> bool {
        let name = |colour| match self.get(colour) {
            Seat::Named(name) | Seat::Friend(Some(name)) => Some(name),
            _ => None,
        };
        name(Colour::Red).zip(name(Colour::Black)).is_some_and(|(red, black)| red.eq_ignore_ascii_case(black))
    }
}
