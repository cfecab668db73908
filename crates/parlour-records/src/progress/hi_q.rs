//! Peg solitaire's bests, recent attempts, course and editor.

use std::cmp::Reverse;

use parlour_core::hi_q::{Hole, Layout, Start};
use serde::{Deserialize, Serialize};

use super::progress;
use crate::record::{Fault, Record, is_default, keep_greater, require, require_id, require_time};
use crate::text_form;

/// How a game of pegs ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PegFinish {
    pub pegs: u32,
    pub is_perfect: bool,
    pub is_assisted: bool,
    /// A chain of jumps by one peg is one move.
    pub moves: u32,
    pub ms: u32,
}

/// The best finish on a classic board, from any empty hole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardBest {
    /// The board's name in links.
    pub id: String,
    pub finish: PegFinish,
}

progress!(BoardBest, "peg-bests", id: String);

impl Record for BoardBest {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |&Self { finish, .. }| {
            Reverse((finish.pegs, !finish.is_perfect, finish.is_assisted, finish.moves, finish.ms))
        });
    }
}

/// The fewest moves in which the player has made a perfect finish from one start, or from a mirror image of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FewestMoves {
    /// The link to the start.
    pub id: String,
    pub moves: u32,
    /// The fewest in a game without help, if there has been one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unassisted: Option<u32>,
    /// The start's par, once it is proven. It is kept here so that pages without the solver can count pars.
    #[serde(default, skip_serializing_if = "is_default")]
    pub par: Option<u32>,
}

progress!(
    FewestMoves, "peg-moves", id: String,
    part: |best: &FewestMoves| format!("{:x}", best.id.bytes().fold(0, u8::wrapping_add) % 16)
);

impl FewestMoves {
    /// Whether the player has made par without help.
    pub fn is_at_par(&self) -> bool {
        self.par.is_some() && self.unassisted == self.par
    }
}

impl Record for FewestMoves {
    fn merge(&mut self, other: Self) {
        let least = |one: Option<u32>, other: Option<u32>| one.into_iter().chain(other).min();
        self.moves = self.moves.min(other.moves);
        self.unassisted = least(self.unassisted, other.unassisted);
        self.par = least(self.par, other.par);
    }

    fn check(&self) -> Result<(), Fault> {
        require((1..Layout::MOST_HOLES).contains(&self.moves), "moves")?;
        require(self.unassisted.is_none_or(|moves| moves >= self.moves), "unassisted")?;
        require(self.par.is_none_or(|par| (1..=self.moves).contains(&par)), "par")
    }
}

/// One point of the chart of recent games from a named start, under the game's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PegAttempt {
    pub id: String,
    #[serde(with = "text_form::one")]
    pub start: Start,
    pub pegs: u32,
    pub is_perfect: bool,
    pub when: u64,
}

progress!(
    PegAttempt, "peg-attempts", id: String,
    part: |attempt: &PegAttempt| attempt.start.to_string(),
    keeps the latest: 20
);

impl Record for PegAttempt {
    /// Keeps the better finish, with the later time. With its own earlier time the better finish could drop
    /// out of the table, and the worse one would come back with the next merge.
    fn merge(&mut self, mut other: Self) {
        self.when = self.when.max(other.when);
        other.when = self.when;
        keep_greater(self, other, |attempt| (Reverse(attempt.pegs), attempt.is_perfect));
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require((1..=32).contains(&self.pegs), "pegs")?;
        require_time(self.when, "when")
    }
}

/// A puzzle of the course that has been solved, under its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseTick {
    pub id: String,
}

progress!(CourseTick, "course", id: String);

impl Record for CourseTick {
    fn merge(&mut self, _: Self) {}
}

/// What the editor holds, which may not be a possible position yet. There is only one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditorDrawing {
    #[serde(skip)]
    pub id: (),
    #[serde(with = "text_form::several")]
    pub holes: Vec<Hole>,
    #[serde(with = "text_form::several")]
    pub pegs: Vec<Hole>,
    #[serde(with = "text_form::optional")]
    pub finish: Option<Hole>,
    pub is_triangle: bool,
    pub when: u64,
}

progress!(EditorDrawing, "drawing", id: ());

impl Record for EditorDrawing {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |drawing| drawing.when);
    }

    fn check(&self) -> Result<(), Fault> {
        require_time(self.when, "when")
    }
}

/// The coach's last verdict in one of the latest games, so that the game need not wait for it when it is reopened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PegVerdict {
    /// The game's id.
    pub id: String,
    /// The link to the position.
    pub position: String,
    /// The pegs that the best finish found leaves.
    pub found: u32,
    /// No finish leaves fewer.
    pub at_least: u32,
    /// Whether a perfect finish can be reached, if that is known.
    pub perfect: Option<bool>,
    pub when: u64,
}

progress!(PegVerdict, "peg-verdicts", id: String, keeps the latest: 2);

impl Record for PegVerdict {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |verdict| verdict.when);
    }

    fn check(&self) -> Result<(), Fault> {
        require((1..=self.found).contains(&self.at_least), "at_least")?;
        require_time(self.when, "when")
    }
}
