//! What a quick game's save holds besides its moves, and hands on to the next game.

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Outcome};
use parlour_records::Mode;
use serde_json::Value;

use crate::connect_four::kind::{Kind, NextGame};
use crate::connect_four::screen::Destination;
use crate::connect_four::words::colour_key;
use crate::connect_four::{GameSession, Seat, Seats};
use crate::session::{Reason, Standing};
use crate::{Text, text};

const KIND: &str = "quick";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuickDetails {
    pub red: QuickPlayer,
    pub black: QuickPlayer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuickPlayer {
    /// Empty for one who goes by the colour.
    pub name: String,
    /// In the games before this one, so that taking back a winning move takes back its point.
    pub wins: u32,
    /// Whether to be told when the other player threatens four.
    pub is_warned: bool,
}

impl QuickDetails {
    /// The details of a quick game, or `None` for any other.
    pub fn of(mode: &Mode) -> Option<Self> {
        let Mode::Variant { kind, details } = mode else { return None };
        let player = |stored: &Value| QuickPlayer {
            name: stored["name"].as_str().unwrap_or_default().to_owned(),
            wins: stored["wins"].as_u64().and_then(|wins| wins.try_into().ok()).unwrap_or(0),
            is_warned: stored["warned"] == true,
        };
        (kind == KIND).then(|| Self { red: player(&details["red"]), black: player(&details["black"]) })
    }

    pub(crate) fn to_mode(&self) -> Mode {
        let mut details = Value::Null;
        for colour in [Colour::Red, Colour::Black] {
            let (player, stored) = (self.player(colour), &mut details[colour_key(colour)]);
            stored["name"] = player.name.clone().into();
            stored["wins"] = player.wins.into();
            stored["warned"] = player.is_warned.into();
        }
        Mode::Variant { kind: KIND.to_owned(), details }
    }

    pub fn player(&self, colour: Colour) -> &QuickPlayer {
        if colour == Colour::Red { &self.red } else { &self.black }
    }

    pub(super) fn player_mut(&mut self, colour: Colour) -> &mut QuickPlayer {
        if colour == Colour::Red { &mut self.red } else { &mut self.black }
    }

    /// The same details, with the game's winner given a point, unless it was a second try.
    pub(super) fn after(mut self, session: &GameSession) -> Self {
        if let Some(Outcome::Win(winner)) = session.game().outcome()
            && !is_second_try(session)
        {
            let wins = &mut self.player_mut(winner).wins;
            *wins = wins.saturating_add(1);
        }
        self
    }

    /// What tells the game from the others in a list.
    pub fn title(&self) -> Text {
        match (self.red.name.as_str(), self.black.name.as_str()) {
            ("", "") => text::quick_game(),
            ("", name) | (name, "") => text::quick_game_of(Text::name(name)),
            (red, black) => text::quick_game_of(text::list_and(Text::name(red), Text::name(black))),
        }
    }
}

impl Kind for QuickDetails {
    fn seats(&self) -> Seats {
        let seat = |name: &String| if name.is_empty() { Seat::Unnamed } else { Seat::Named(name.clone()) };
        Seats { red: seat(&self.red.name), black: seat(&self.black.name) }
    }

    fn next_game(&self, session: &GameSession) -> NextGame {
        let details = self.clone().after(session);
        let destination = Destination::QuickGame { details, first: session.round().setup().other() };
        NextGame { label: text::c4_rematch(), destination }
    }

    /// The game under review keeps its point.
    fn practice_mode(&self, session: &GameSession) -> Mode {
        self.clone().after(session).to_mode()
    }
}

/// Whether the game went on from a position in a review.
pub(super) fn is_second_try(session: &GameSession) -> bool {
    session.standing() == Standing::Unranked(Reason::Practice)
}
