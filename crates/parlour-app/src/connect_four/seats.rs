//! Who plays which colour, and what to call them.

use parlour_core::connect_four::Colour;

use super::words::colour_key;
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seats {
    pub red: Seat,
    pub black: Seat,
}

impl Seats {
    pub(crate) const UNNAMED: Self = Self { red: Seat::Unnamed, black: Seat::Unnamed };

    pub(crate) fn against_computer(player: Colour) -> Self {
        match player {
            Colour::Red => Self { red: Seat::You, black: Seat::Computer },
            Colour::Black => Self { red: Seat::Computer, black: Seat::You },
        }
    }

    pub fn get(&self, colour: Colour) -> &Seat {
        match colour {
            Colour::Red => &self.red,
            Colour::Black => &self.black,
        }
    }

    /// Whether this colour's moves are made at this screen.
    pub(crate) fn is_local(&self, colour: Colour) -> bool {
        *self.get(colour) != Seat::Computer
    }

    /// The word that picks a message's variant, as "you" and a name take different verbs in many languages.
    pub fn key(&self, colour: Colour) -> &'static str {
        match self.get(colour) {
            Seat::Named(_) | Seat::Unnamed => "named",
            Seat::You => "you",
            Seat::Computer => "computer",
        }
    }

    /// The name, with its colour if both players have the same one.
    pub fn name(&self, colour: Colour) -> Text {
        match self.have_same_name() {
            true => text::c4_name_with_colour(self.bare_name(colour), colour_key(colour)),
            false => self.bare_name(colour),
        }
    }

    pub fn bare_name(&self, colour: Colour) -> Text {
        match self.get(colour) {
            Seat::Named(name) => Text::name(name),
            Seat::Unnamed => text::c4_colour_as_name(colour_key(colour)),
            Seat::You => text::c4_you(),
            Seat::Computer => text::c4_computer(),
        }
    }

    /// Such as "Alice's turn".
    pub fn turn(&self, colour: Colour) -> Text {
        match self.get(colour) {
            Seat::You => text::c4_your_turn(),
            Seat::Computer => text::c4_thinking(),
            Seat::Named(_) | Seat::Unnamed => {
                text::c4_turn(self.bare_name(colour), self.colour_to_add(colour))
            }
        }
    }

    fn colour_to_add(&self, colour: Colour) -> &'static str {
        if self.have_same_name() { colour_key(colour) } else { "none" }
    }

    fn have_same_name(&self) -> bool {
        matches!((&self.red, &self.black), (Seat::Named(red), Seat::Named(black)) if red.eq_ignore_ascii_case(black))
    }
}
