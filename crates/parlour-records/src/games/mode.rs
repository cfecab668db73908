use std::ops::RangeInclusive;

use parlour_core::Date;
use parlour_core::connect_four::Column;
use serde::{Deserialize, Serialize};

use super::FriendMatch;
use crate::record::is_default;
use crate::top_ten::is_valid_name;
use crate::{ByColour, DrillName, GameId, GemPuzzleName, PuzzleName, text_form};

pub(crate) const COMPUTER_LEVELS: RangeInclusive<u8> = 1..=5;

/// Who plays a game, and for what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Two people at Connect Four, by name.
    TwoPlayer {
        red: String,
        black: String,
    },
    Quick(QuickMatch),
    /// One person against the computer, at a level from 1.
    Computer {
        level: u8,
        plays_red: bool,
    },
    Friend(Box<FriendMatch>),
    /// A timed puzzle that begins after `given` moves, with the number of wrong moves tried so far.
    Puzzle {
        seed: u32,
        win_in: u32,
        given: usize,
        slips: u32,
    },
    /// A position to solve that begins after `given` moves. It is missed by a wrong move or a hint.
    Exercise {
        source: ExerciseSource,
        given: usize,
        is_missed: bool,
    },
    /// A step of "Beat Perfect" that begins after `given` moves, with the number of moves that let the win go.
    BeatPerfect {
        step: PerfectStep,
        given: usize,
        slips: u32,
    },

    /// Match-3 against the clock.
    Timed,
    Relaxed,
    /// A try at a level, with how often it had been lost before.
    Journey {
        level: JourneyLevel,
        earns_stars: bool,
        earlier_losses: u32,
    },
    /// One of Match-3's puzzles. With its par here it opens, and earns its star, before anything has loaded.
    GemPuzzle {
        name: GemPuzzleName,
        par: u32,
    },
    LinkedGemPuzzle,

    /// Peg solitaire from any start, on a classic or a drawn board.
    Pegs,
    /// A puzzle of a grade from 1.
    PegPuzzle {
        grade: u8,
    },
    /// A puzzle of the course. With these the game opens before the course has loaded.
    Course {
        id: String,
        number: usize,
        is_guided: bool,
    },
}

/// What a quick game hands on to the next.
pub type QuickMatch = ByColour<QuickPlayer>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuickPlayer {
    /// Empty for one who goes by the colour.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// In the games before this one, so that taking back a winning move takes back its point.
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
    /// Whether to be told when the other player threatens four.
    #[serde(skip_serializing_if = "is_default")]
    pub is_warned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExerciseSource {
    RatedPuzzle(PuzzleName),
    /// A puzzle from a link, which leaves the rating alone.
    LinkedPuzzle(PuzzleName),
    /// One of the player's own mistakes, with the moves that would have kept the result.
    Mistake {
        #[serde(with = "text_form::one")]
        played: Column,
        #[serde(with = "text_form::several")]
        right: Vec<Column>,
    },
    /// A drill of one pattern.
    Drill(DrillName),
    /// A lesson, at a step from 0.
    Lesson {
        id: String,
        step: usize,
    },
}

/// What is asked in a game of "Beat Perfect".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PerfectStep {
    /// To win from six tokens before the end.
    Last6,
    Last12,
    Last20,
    Last30,
    Opening,
    WholeGame,
    /// One move, in a position in which the win was once let go.
    SecondTry,
}

/// Which level of Match-3's journey. All the deals of a level are the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JourneyLevel {
    Number(u32),
    Day(#[serde(with = "text_form::one")] Date),
    /// A board from a link, with no goal.
    Practice,
}

impl Mode {
    pub fn game(&self) -> GameId {
        match self {
            Self::TwoPlayer { .. }
            | Self::Quick(_)
            | Self::Computer { .. }
            | Self::Friend(_)
            | Self::Puzzle { .. }
            | Self::Exercise { .. }
            | Self::BeatPerfect { .. } => GameId::ConnectFour,
            Self::Timed
            | Self::Relaxed
            | Self::Journey { .. }
            | Self::GemPuzzle { .. }
            | Self::LinkedGemPuzzle => GameId::MatchThree,
            Self::Pegs | Self::PegPuzzle { .. } | Self::Course { .. } => GameId::HiQ,
        }
    }

    /// How many moves were on the board before the player's first.
    pub fn given_moves(&self) -> usize {
        match self {
            Self::Puzzle { given, .. } | Self::Exercise { given, .. } | Self::BeatPerfect { given, .. } => {
                *given
            }
            _ => 0,
        }
    }

    /// Whether it fits a game in which `place` moves are played.
    pub(super) fn is_valid(&self, place: usize) -> bool {
        let has_valid_details = match self {
            Self::TwoPlayer { red, black } => is_valid_name(red) && is_valid_name(black),
            Self::Computer { level, .. } => COMPUTER_LEVELS.contains(level),
            Self::Puzzle { win_in, .. } => PuzzleName::LENGTHS.contains(win_in),
            Self::Exercise {
                source: ExerciseSource::RatedPuzzle(puzzle) | ExerciseSource::LinkedPuzzle(puzzle),
                ..
            } => PuzzleName::LENGTHS.contains(&puzzle.length),
            Self::GemPuzzle { name, .. } => name.is_valid(),
            Self::PegPuzzle { grade } => (1..=3).contains(grade),
            _ => true,
        };
        has_valid_details && self.given_moves() <= place
    }
}
