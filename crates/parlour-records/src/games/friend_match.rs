//! What a match with a friend holds besides its current game's moves.

use parlour_core::connect_four::{Colour, Outcome};
use serde::{Deserialize, Serialize};

use crate::ByColour;
use crate::record::is_default;
use crate::text_form::ColourName;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendMatch {
    /// The name of the one who invited.
    pub red: String,
    /// The name of the one who accepted, once someone has.
    pub black: Option<String>,
    /// The seat that this device has, or that its link was for if it only watches.
    #[serde(with = "ColourName")]
    pub side: Colour,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_watching: bool,
    /// The games before the current one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: Vec<EarlierGame>,
    /// Who has given up the current game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resigned: Resigned,
    #[serde(default, skip_serializing_if = "is_default")]
    pub channel: Option<LiveChannel>,
    /// Whether the player has done something that the relay has yet to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unsent: bool,
    /// How often a move has given way to another device's, or the match was opened again after its removal. So
    /// no backup can undo either.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rewinds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierGame {
    /// Columns as digits, such as `4453`.
    pub moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resigned: Resigned,
}

/// Who has given up. Both may have, if each did so before hearing of the other.
pub type Resigned = ByColour<bool>;

/// Where a live match is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveChannel {
    pub relay: String,
    /// In hex, as the link has it.
    pub key: String,
}

/// How far a match has come, which orders its versions whichever device's clock is ahead.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MatchProgress {
    pub rewinds: u32,
    /// How many things have happened.
    pub steps: u32,
}

impl FriendMatch {
    pub fn name(&self, colour: Colour) -> Option<&str> {
        if colour == Colour::Red { Some(&self.red) } else { self.black.as_deref() }
    }

    /// The colour that this device plays.
    pub fn own_side(&self) -> Option<Colour> {
        (!self.is_watching).then_some(self.side)
    }

    /// The current game has `move_count` moves.
    pub(super) fn advance(&self, move_count: usize) -> MatchProgress {
        let earlier = self.earlier.iter().map(|game| 1 + game.moves.len() + game.resigned.count());
        let others = usize::from(self.black.is_some()) + earlier.sum::<usize>() + self.resigned.count();
        let steps = others.saturating_add(move_count).try_into().unwrap_or(u32::MAX);
        MatchProgress { rewinds: self.rewinds, steps }
    }
}

impl Resigned {
    pub fn by(colour: Colour) -> Self {
        Self::from_fn(|other| other == colour)
    }

    /// Reads the word that links use, which is empty if nobody has resigned.
    pub fn from_word(word: &str) -> Option<Self> {
        let all = [(false, false), (true, false), (false, true), (true, true)];
        all.into_iter().map(|(red, black)| Self { red, black }).find(|resigned| resigned.word() == word)
    }

    pub fn word(self) -> &'static str {
        match (self.red, self.black) {
            (false, false) => "",
            (true, false) => "red",
            (false, true) => "black",
            (true, true) => "both",
        }
    }

    /// How the game ended, if anyone has resigned. That stands even if a move crossed it on the way.
    pub fn outcome(self) -> Option<Outcome> {
        match (self.red, self.black) {
            (false, false) => None,
            (true, false) => Some(Outcome::Win(Colour::Black)),
            (false, true) => Some(Outcome::Win(Colour::Red)),
            (true, true) => Some(Outcome::Draw),
        }
    }

    pub fn count(self) -> usize {
        usize::from(self.red) + usize::from(self.black)
    }

    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self::from_fn(|colour| self[colour] || other[colour])
    }
}
