use std::ops::RangeInclusive;

use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::match_three::MatchThree;
use parlour_core::{Date, Game, Round};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::GameId;
use crate::entry::{check_id_and_time, is_valid_id, is_valid_name};
use crate::format::{Fault, deserialize, is_shallow, require};

/// The computer's levels at Connect Four.
pub(crate) const LEVELS: RangeInclusive<u8> = 1..=5;
/// In bytes. Match-3 is the longest game: at worst 2,100 swaps of 14 bytes reach its last goal.
const LONGEST_ROUND: usize = 32 * 1024;
/// In bytes of JSON, for a variant's moves and for its details.
const LONGEST_VARIANT_FIELD: usize = 8 * 1024;
const EXAMPLE: &str = r#"{"id":"a","saved_at":0,"round":"","place":0,"elapsed_ms":0,"assisted":false,
    "ranked":false,"stage":"fresh","mode":"solo","day":null,"origin":null}"#;

/// Where the game that a page is showing is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player's own game, which a page without a link resumes.
    Own,
    /// A game that came from a link.
    Linked,
}

impl Slot {
    pub(crate) const ALL: [Self; 2] = [Self::Own, Self::Linked];
}

/// One game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Tells this game from every other, and names its entry in a top 10.
    pub id: String,
    /// When it was last written, in milliseconds since 1970. It never falls, whatever the clock does.
    pub saved_at: u64,
    /// The set-up, rules version and every move, in the format of links.
    pub round: String,
    /// How many of the moves are played; the rest are undone.
    pub place: usize,
    /// Time played.
    pub elapsed_ms: u32,
    /// Whether undo or hints were used.
    pub assisted: bool,
    /// Whether the result may enter a top 10.
    pub ranked: bool,
    /// How far it has come.
    pub stage: Stage,
    /// Who plays, and for what.
    pub mode: Mode,
    /// The date, as YYYY-MM-DD, if it counts as one of today's games.
    pub day: Option<String>,
    /// A word of up to 64 bytes by which the page remembers why the game is unranked. The first release erases it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The player has not moved, so nothing is lost if it is replaced.
    Fresh,
    /// It is in progress.
    Underway,
    /// It has ended.
    Over,
}

/// Who plays, and for what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Mode {
    /// One player at Match-3 or Hi-Q.
    Solo,
    /// Two people at Connect Four, by name.
    TwoPlayer { red: String, black: String },
    /// One person against the computer at Connect Four, at a level from 1.
    Computer { level: u8, plays_red: bool },
    /// A Connect Four puzzle that begins after `given` moves, with the wrong moves tried so far.
    Puzzle { seed: u32, win_in: u32, given: usize, slips: u32 },
    /// A Hi-Q puzzle of a grade from 1.
    PegPuzzle { grade: u8 },
    /// A kind of game that only its page can replay, named in up to 64 bytes. Its details and its round may
    /// each take 8 KB.
    Variant { kind: String, details: Value },
}

impl Save {
    /// The round at its place, unless the moves are not a legal game of `G`.
    pub fn replay<G: Game>(&self) -> Option<Round<G>> {
        let mut round =
            Round::from_text(&self.round).ok().filter(|round| self.place <= round.history().len())?;
        if self.place < round.place() {
            round.go_to(self.place);
        }
        Some(round)
    }

    pub(crate) fn is_variant(&self) -> bool {
        matches!(self.mode, Mode::Variant { .. })
    }

    /// How many moves were made after the set-up, undone ones included where the rules are known.
    pub(crate) fn moves_made(&self, game: GameId) -> usize {
        match self.mode {
            Mode::Variant { .. } => self.place,
            Mode::Puzzle { given, .. } => self.place.saturating_sub(given),
            _ => self.replayed(game).map_or(self.place, |replayed| replayed.moves),
        }
    }

    /// Whether `other` starts as this game does. An empty slot stands for the default set-up.
    pub(crate) fn has_setup_of(&self, other: Option<&Self>) -> bool {
        match other {
            Some(other) => self.mode == other.mode && self.setup_fields().eq(other.setup_fields()),
            None => self.mode == Mode::Solo && self.setup_fields().next().is_none(),
        }
    }

    fn setup_fields(&self) -> impl Iterator<Item = &str> {
        self.round.split('&').filter(|field| !field.is_empty() && !field.starts_with("moves="))
    }

    pub(crate) fn read(game: GameId, value: &Value) -> Result<Self, Fault> {
        let mut save: Self = deserialize(value, EXAMPLE)?;
        save.check(game)?;
        if !save.is_variant() {
            // Written afresh, so that no padding makes a save longer than its game.
            save.round = save.replayed(game).ok_or(Fault::IllegalGame { entry: None })?.text;
        }
        Ok(save)
    }

    /// Checks everything but the legality of the moves.
    pub(crate) fn check(&self, game: GameId) -> Result<(), Fault> {
        check_id_and_time(&self.id, self.saved_at, "saved_at")?;
        require(self.day.as_deref().is_none_or(|day| day.parse::<Date>().is_ok()), "day")?;
        require(self.origin.as_deref().is_none_or(is_valid_id), "origin")?;
        let fits_variant =
            |value: &Value| is_shallow(value) && value.to_string().len() <= LONGEST_VARIANT_FIELD;
        let is_valid_mode = match (game, &self.mode) {
            (GameId::MatchThree | GameId::HiQ, Mode::Solo)
            | (GameId::HiQ, Mode::PegPuzzle { grade: 1..=3 }) => true,
            (GameId::ConnectFour, &Mode::Puzzle { win_in: 2..=5, given, .. }) => given <= self.place,
            (GameId::ConnectFour, Mode::TwoPlayer { red, black }) => {
                is_valid_name(red) && is_valid_name(black)
            }
            (GameId::ConnectFour, Mode::Computer { level, .. }) => LEVELS.contains(level),
            (_, Mode::Variant { kind, details }) => is_valid_id(kind) && fits_variant(details),
            _ => false,
        };
        require(is_valid_mode, "mode")?;
        require(self.round.len() <= LONGEST_ROUND, "round")?;
        require(!self.is_variant() || fits_variant(&self.round.as_str().into()), "round")
    }

    fn replayed(&self, game: GameId) -> Option<Replayed> {
        match game {
            GameId::ConnectFour => self.replay::<ConnectFour>().map(Replayed::from_round),
            GameId::MatchThree => self.replay::<MatchThree>().map(Replayed::from_round),
            GameId::HiQ => self.replay::<HiQ>().map(Replayed::from_round),
        }
    }
}

/// What replaying tells of a round of any game.
struct Replayed {
    text: String,
    moves: usize,
}

impl Replayed {
    fn from_round<G: Game>(round: Round<G>) -> Self {
        Self { text: round.to_text(), moves: round.history().len() }
    }
}
