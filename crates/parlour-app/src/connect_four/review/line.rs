//! A line of play, and what exact results say about its moves.

use std::ops::Range;

use parlour_core::Game;
use parlour_core::connect_four::{Colour, Column, Mistake, Outcome, Verdict};

use crate::connect_four::GameRound;
use crate::connect_four::engine::{ColumnResults, Engine};

/// Moves are named by their index in the round's history.
#[derive(Clone)]
pub struct ReviewedLine {
    /// The moves, at the position that is shown.
    pub round: GameRound,
    /// The moves before this one set a puzzle up, and are not reviewed.
    first_move: usize,
    /// For the position before each move of the history, and after the last.
    known: Vec<ColumnResults>,
}

/// Where a game turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurningPoint {
    Unknown,
    /// No move gave anything away, and nobody has won.
    Nowhere,
    Blunder {
        move_index: usize,
    },
    /// The loser never had a chance against best play. A plain mistake may have made it quick.
    LostFromStart {
        loser: Colour,
        hastened_by: Option<usize>,
    },
}

impl TurningPoint {
    pub(crate) fn move_index(self) -> Option<usize> {
        match self {
            Self::Blunder { move_index } => Some(move_index),
            Self::LostFromStart { hastened_by, .. } => hastened_by,
            Self::Unknown | Self::Nowhere => None,
        }
    }
}

impl ReviewedLine {
    pub(crate) fn new(round: GameRound, first_move: usize) -> Self {
        Self { first_move: first_move.min(round.place()), round, known: Vec::new() }
    }

    /// The position after this many moves.
    pub fn position(&self, move_count: usize) -> GameRound {
        let mut position = self.round.clone();
        position.go_to(move_count);
        position
    }

    /// Reads what the engine knows, and returns the positions under review, the latest first.
    pub(crate) fn read(&mut self, engine: &Engine) -> Vec<GameRound> {
        let positions: Vec<GameRound> = (0..=self.moves().end).map(|count| self.position(count)).collect();
        self.known = positions.iter().map(|position| engine.results(position)).collect();
        positions.into_iter().skip(self.first_move).rev().collect()
    }

    /// The moves under review.
    pub fn moves(&self) -> Range<usize> {
        self.first_move..self.round.history().len()
    }

    /// How many of those are on the board.
    pub fn moves_shown(&self) -> usize {
        self.round.place() - self.first_move
    }

    /// What the player calls a move, from 1.
    pub fn number(&self, move_index: usize) -> usize {
        move_index + 1 - self.first_move
    }

    pub fn mover(&self, move_index: usize) -> Colour {
        if move_index.is_multiple_of(2) { *self.round.setup() } else { self.round.setup().other() }
    }

    pub(crate) fn results_before(&self, move_index: usize) -> ColumnResults {
        self.known.get(move_index).copied().unwrap_or_default()
    }

    pub(crate) fn column(&self, move_index: usize) -> Option<Column> {
        self.round.history().get(move_index).copied()
    }

    /// What a move leads to, for the one who played it.
    pub fn verdict(&self, move_index: usize) -> Option<Verdict> {
        self.results_before(move_index).verdict(self.column(move_index)?)
    }

    /// Whether a move gave a win or a draw away, once that is known.
    pub fn is_blunder(&self, move_index: usize) -> Option<bool> {
        Some(!self.results_before(move_index).keeps_result(self.column(move_index)?)?)
    }

    /// Whether every move's result is exact.
    pub fn is_known(&self) -> bool {
        self.moves().all(|move_index| self.is_blunder(move_index).is_some())
    }

    /// The last blunder of one colour. It is `Nowhere` if there is none, whoever won.
    pub(crate) fn last_blunder_of(&self, colour: Colour) -> TurningPoint {
        self.last_blunder_among(|index| self.mover(index) == colour).unwrap_or(TurningPoint::Nowhere)
    }

    /// The last blunder among the wanted moves, or `Unknown` if a later one of them has yet to be judged.
    fn last_blunder_among(&self, is_wanted: impl Fn(usize) -> bool) -> Option<TurningPoint> {
        self.moves().rev().filter(|&index| is_wanted(index)).find_map(|move_index| {
            match self.is_blunder(move_index) {
                None => Some(TurningPoint::Unknown),
                Some(true) => Some(TurningPoint::Blunder { move_index }),
                Some(false) => None,
            }
        })
    }

    /// Whether a move is a blunder or a plain mistake.
    pub fn is_faulty(&self, move_index: usize) -> bool {
        self.is_blunder(move_index) == Some(true) || self.mistake(move_index).is_some()
    }

    /// What is plainly wrong with a move, even if all it did was change the game's length.
    pub(super) fn mistake(&self, move_index: usize) -> Option<Mistake> {
        let (_, best) = self.results_before(move_index).best()?;
        if self.verdict(move_index)? == best {
            return None;
        }
        Mistake::of(&self.round.game_at(move_index), self.column(move_index)?)
    }

    pub(super) fn loser(&self) -> Option<Colour> {
        match self.round.game_at(self.moves().end).outcome()? {
            Outcome::Win(winner) => Some(winner.other()),
            Outcome::Draw => None,
        }
    }

    /// The last plain mistake of a player who went on to lose.
    pub(super) fn fatal_mistake(&self) -> Option<usize> {
        let loser = self.loser()?;
        self.moves().rev().find(|&index| self.mover(index) == loser && self.mistake(index).is_some())
    }

    /// The last blunder is the one that was never made good.
    pub fn turning_point(&self) -> TurningPoint {
        self.last_blunder_among(|_| true).unwrap_or_else(|| match self.loser() {
            Some(loser) => TurningPoint::LostFromStart { loser, hastened_by: self.fatal_mistake() },
            None => TurningPoint::Nowhere,
        })
    }
}
