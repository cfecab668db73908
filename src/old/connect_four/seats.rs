//! Who plays which colour, and what to call them.

use parlour_core::connect_four::{Colour, Level};
use parlour_records::Mode;

use crate::old::platform::dom::{El, picture};
use crate::old::shell::words::capitalised;

pub fn level(number: u8) -> Level {
    Level::ALL[usize::from(number.clamp(1, 5)) - 1]
}

/// The colour that the computer plays, if it plays.
pub fn computer(mode: &Mode) -> Option<Colour> {
    match mode {
        Mode::Computer { plays_red: false, .. } => Some(Colour::Red),
        Mode::Computer { .. } | Mode::Puzzle { .. } => Some(Colour::Black),
        _ => None,
    }
}

pub fn token_file(colour: Option<Colour>) -> &'static str {
    match colour {
        None => "white-circle.png",
        Some(Colour::Red) => "red-circle.png",
        Some(Colour::Black) => "black-circle.png",
    }
}

pub fn token(colour: Colour) -> El {
    picture("img.token", token_file(Some(colour)))
}

#[derive(Clone)]
pub struct Seats([String; 2]);

impl Seats {
    /// Without a mode, as on an analysis board, the players are their colours.
    pub fn of(mode: Option<&Mode>) -> Self {
        Self(match (mode, mode.and_then(computer)) {
            (Some(Mode::TwoPlayer { red, black }), _) => [red.clone(), black.clone()],
            (_, Some(Colour::Red)) => ["The computer", "You"].map(String::from),
            (_, Some(Colour::Black)) => ["You", "The computer"].map(String::from),
            (_, None) => [Colour::Red, Colour::Black].map(|colour| capitalised(&colour.to_string())),
        })
    }

    pub fn name(&self, colour: Colour) -> &str {
        &self.0[colour as usize]
    }

    /// What tells two equal names apart, such as " (red)".
    pub fn distinction(&self, colour: Colour) -> String {
        if self.0[0].eq_ignore_ascii_case(&self.0[1]) { format!(" ({colour})") } else { String::new() }
    }

    /// The name as the subject of a sentence.
    pub fn subject(&self, colour: Colour) -> String {
        format!("{}{}", self.name(colour), self.distinction(colour))
    }

    /// Adds "Alice's turn" to `line`.
    pub fn turn(&self, line: &El, colour: Colour) -> El {
        line.name(self.name(colour)).words(&format!("'s turn{}", self.distinction(colour)))
    }
}
