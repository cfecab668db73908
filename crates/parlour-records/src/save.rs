use std::ops::RangeInclusive;

use parlour_core::connect_four::ConnectFour;
use parlour_core::hi_q::HiQ;
use parlour_core::match_three::MatchThree;
use parlour_core::{Date, Game, Round};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::GameId;
use crate::entry::{check_id_and_time, check_name};
use crate::format::{Fault, Format, typed};

/// The computer's levels at Connect Four.
pub(crate) const LEVELS: RangeInclusive<u8> = 1..=5;
/// In bytes. Match-3 is the longest game: at worst 2,100 swaps of 14 bytes reach its last goal.
const LONGEST_ROUND: usize = 32 * 1024;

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
}

impl Save {
    /// The round at its place.
    ///
    /// # Errors
    /// The moves are not a legal game of `G`.
    pub fn replay<G: Game>(&self) -> Result<Round<G>, String> {
        let mut round = Round::from_text(&self.round).map_err(|cause| cause.to_string())?;
        if self.place > round.history().len() {
            return Err("its place is outside its moves".to_owned());
        }
        if self.place < round.place() {
            round.go_to(self.place);
        }
        Ok(round)
    }
}

pub(crate) fn check_level(level: u8) -> Result<(), Fault> {
    if LEVELS.contains(&level) { Ok(()) } else { Err(Fault::Damaged(format!("there is no level {level}"))) }
}

pub(crate) struct SaveFormat(pub(crate) GameId);

impl Format for SaveFormat {
    type Contents = Save;

    fn read(&self, value: &Value) -> Result<Save, Fault> {
        let mut save: Save = typed(value)?;
        check_id_and_time(&save.id, save.saved_at)?;
        save.day.as_deref().map(str::parse::<Date>).transpose().map_err(Fault::damaged)?;
        match (self.0, &save.mode) {
            (GameId::MatchThree | GameId::HiQ, Mode::Solo)
            | (GameId::HiQ, Mode::PegPuzzle { grade: 1..=3 }) => {}
            (GameId::ConnectFour, &Mode::Puzzle { win_in: 2..=5, given, .. }) if given <= save.place => {}
            (GameId::ConnectFour, Mode::TwoPlayer { red, black }) => {
                check_name(red).and(check_name(black))?
            }
            (GameId::ConnectFour, Mode::Computer { level, .. }) => check_level(*level)?,
            _ => return Err(Fault::Damaged(format!("it is not a game of {}", self.0.title()))),
        }
        if save.round.len() > LONGEST_ROUND {
            return Err(Fault::damaged("it is longer than any game"));
        }
        // Written afresh, so that no padding makes a save longer than its game.
        save.round = match self.0 {
            GameId::ConnectFour => save.replay::<ConnectFour>().map(|round| round.to_text()),
            GameId::MatchThree => save.replay::<MatchThree>().map(|round| round.to_text()),
            GameId::HiQ => save.replay::<HiQ>().map(|round| round.to_text()),
        }
        .map_err(Fault::Damaged)?;
        Ok(save)
    }
}
