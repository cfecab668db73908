use parlour_core::connect_four::{self, Colour};
use parlour_core::{Date, Game, Round};
use serde::{Deserialize, Serialize};

use super::{MatchProgress, Mode};
use crate::record::{Fault, Record, is_default, keep_greater, require, require_id, require_time};
use crate::table::Row;
use crate::text_form::{self, ColourName};
use crate::{GameId, Player};

/// In bytes. Match-3 is the longest game: at worst 2,100 swaps of 14 bytes reach its last goal.
const LONGEST_ROUND: usize = 32 * 1024;

/// One game in any mode, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    /// Tells this game from every other, and names its results.
    pub id: String,
    pub player: Player,
    /// When it was last changed, in milliseconds since 1970. It never falls, whatever the clock does.
    pub saved_at: u64,
    pub mode: Mode,
    /// The set-up, rules version and every move, in the format of links. A page replays it, so that no record
    /// can make an illegal position.
    pub round: String,
    /// How many of the moves are played; the rest are undone.
    pub place: usize,
    /// Time played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub elapsed_ms: u32,
    pub stage: GameStage,
    /// How it ended. A game from version 1 may be over without one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Option<Outcome>,
    /// Whether it counts, without regard to help.
    pub standing: Standing,
    /// Whether undo or hints were used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_assisted: bool,
    /// How often the player went back from a position that the coach proved to be spoilt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slips_taken_back: u32,
    /// The date whose game this is, whether or not it still counts.
    #[serde(default, skip_serializing_if = "is_default", with = "text_form::optional")]
    pub day: Option<Date>,
    /// Set from its last move until what it earned has been stored, so that a crash in between loses nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaits_recording: bool,
    /// Whether its moves have given way to make room. Its set-up and its result stay.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_lost_moves: bool,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameStage {
    /// The player has done nothing in it yet.
    Fresh,
    Underway,
    Over,
}

/// How a game ended, in as much detail as a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win(#[serde(with = "ColourName")] Colour),
    Draw,
    Solved,
    Points(u32),
    LevelWon { stars: u32 },
    LevelLost,
    PegsLeft(u32),
    PerfectFinish,
}

impl From<connect_four::Outcome> for Outcome {
    fn from(outcome: connect_four::Outcome) -> Self {
        match outcome {
            connect_four::Outcome::Win(winner) => Self::Win(winner),
            connect_four::Outcome::Draw => Self::Draw,
        }
    }
}

/// Whether a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// It may enter a top 10.
    Ranked,
    /// It may enter a top 10, below an equal result without help.
    Assisted,
    /// It is the game of the day, or was when it ended, and counts toward a streak.
    Today,
    Unranked(UnrankedReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UnrankedReason {
    /// A hint or an undo was used.
    Help,
    #[serde(rename = "link")]
    FromLink,
    AnotherDay,
    /// It repeats a game that the player has seen.
    Practice,
    /// The computer played some of it.
    Shown,
    /// Another tab went on with the same game, so this one may repeat moves with hindsight.
    TwoTabs,
    /// Its kind of game has no list.
    Casual,
}

impl GameRecord {
    /// A game that has not been stored yet, and counts for no list.
    pub fn new<G: Game>(id: String, player: Player, mode: Mode, round: &Round<G>) -> Self {
        Self {
            id,
            player,
            saved_at: 0,
            mode,
            round: round.to_text(),
            place: round.place(),
            elapsed_ms: 0,
            stage: GameStage::Fresh,
            outcome: None,
            standing: Standing::Unranked(UnrankedReason::Casual),
            is_assisted: false,
            slips_taken_back: 0,
            day: None,
            awaits_recording: false,
            has_lost_moves: false,
        }
    }

    pub fn game(&self) -> GameId {
        self.mode.game()
    }

    /// The round at its place, unless the moves are gone or are not a legal game of `G`.
    pub fn replay<G: Game>(&self) -> Option<Round<G>> {
        let mut round = Round::from_text(&self.round).ok()?;
        if self.has_lost_moves || self.place > round.history().len() {
            return None;
        }
        if self.place < round.place() {
            round.go_to(self.place);
        }
        Some(round)
    }

    /// The value of one of the fields of its round, such as `board`.
    pub fn round_field(&self, name: &str) -> Option<&str> {
        self.round.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    /// Whether anyone has moved in it. The moves that set a puzzle up do not count.
    pub fn has_move(&self) -> bool {
        match &self.mode {
            Mode::Puzzle { .. } | Mode::Exercise { .. } | Mode::BeatPerfect { .. } => {
                self.stage != GameStage::Fresh
            }
            Mode::Friend(friend_match) if !friend_match.earlier.is_empty() => true,
            _ => self.has_lost_moves || self.round_field("moves").is_some_and(|moves| !moves.is_empty()),
        }
    }

    pub(crate) fn is_friend_match(&self) -> bool {
        matches!(self.mode, Mode::Friend(_))
    }

    /// Orders the versions of a game. The greater is kept: the later one, or in a friend's match the one that
    /// has come further.
    pub(super) fn version(&self) -> (MatchProgress, u64) {
        match &self.mode {
            Mode::Friend(friend_match) => (friend_match.advance(self.place), self.saved_at),
            _ => (MatchProgress::default(), self.saved_at),
        }
    }

    /// A friend's match is never done, since a rematch may follow.
    pub(super) fn belongs_in_archive(&self) -> bool {
        let is_done = self.stage == GameStage::Over || self.stage == GameStage::Fresh && !self.has_move();
        is_done && !self.awaits_recording && !self.is_friend_match()
    }

    pub(super) fn drop_moves(&mut self) {
        if self.stage == GameStage::Over && self.has_move() {
            let setup: Vec<&str> =
                self.round.split('&').filter(|field| !field.starts_with("moves=")).collect();
            (self.round, self.has_lost_moves) = (setup.join("&"), true);
        }
    }
}

impl Record for GameRecord {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |record| {
            (record.version(), !record.has_lost_moves, !record.awaits_recording)
        });
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require_time(self.saved_at, "saved_at")?;
        require(self.mode.is_valid(self.place), "mode")?;
        require(self.round.len() <= LONGEST_ROUND, "round")?;
        require(self.place <= LONGEST_ROUND, "place")
    }
}

impl Row for GameRecord {
    type Id = String;

    fn id(&self) -> &String {
        &self.id
    }
}
