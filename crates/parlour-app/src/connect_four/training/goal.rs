//! What makes a move right in an exercise, and what answers it.

use parlour_core::Game;
use parlour_core::connect_four::{Column, DefencePuzzle, Puzzle};
use parlour_records::PuzzleName;

use crate::connect_four::GameRound;
use crate::{Text, text};

pub enum Goal {
    Win(Puzzle),
    Hold(DefencePuzzle),
    /// One move out of these, after which the opponent may have a set reply.
    OneOf {
        right: Vec<Column>,
        reply: Option<Column>,
    },
}

impl Goal {
    /// A puzzle, and its position.
    pub(crate) fn of_puzzle(name: PuzzleName) -> (Self, GameRound) {
        if name.is_defence {
            let puzzle = DefencePuzzle::new(name.seed.into(), name.length);
            let round = puzzle.round();
            (Self::Hold(puzzle), round)
        } else {
            let puzzle = Puzzle::new(name.seed.into(), name.length);
            let round = puzzle.round();
            (Self::Win(puzzle), round)
        }
    }

    /// A puzzle's task.
    pub fn task(&self, round: &GameRound) -> Option<Text> {
        match self {
            Self::Win(puzzle) => Some(text::c4_puzzle_task(moves_left(puzzle, round))),
            Self::Hold(_) => Some(text::c4_hold_task()),
            Self::OneOf { .. } => None,
        }
    }

    pub fn is_right(&self, round: &GameRound, column: Column) -> bool {
        match self {
            Self::Win(puzzle) => round.game().wins_within(column, moves_left(puzzle, round)),
            Self::Hold(puzzle) => puzzle.answer() == column,
            Self::OneOf { right, .. } => right.contains(&column),
        }
    }

    pub fn hint(&self, round: &GameRound) -> Option<Column> {
        round.game().moves().into_iter().find(|&column| self.is_right(round, column))
    }

    /// The opponent's answer to the right move that has just been played.
    pub fn reply(&self, round: &GameRound) -> Option<Column> {
        match self {
            _ if round.game().outcome().is_some() => None,
            Self::Win(puzzle) => round.game().longest_defence(moves_left(puzzle, round)),
            Self::Hold(_) => None,
            Self::OneOf { reply, .. } => *reply,
        }
    }

    /// Whether the player has more to find after a right move.
    pub(crate) fn goes_on(&self, round: &GameRound) -> bool {
        matches!(self, Self::Win(_)) && round.game().outcome().is_none()
    }

    /// What answers a wrong move, or `None` if it takes the engine to say.
    pub(crate) fn refutation(&self, round: &GameRound, column: Column) -> Option<Vec<Column>> {
        match self {
            Self::Win(puzzle) => Some(puzzle.refutation(round.game(), column).unwrap_or_default()),
            Self::Hold(puzzle) => Some(puzzle.refutation(column).unwrap_or_default()),
            Self::OneOf { .. } => None,
        }
    }

    /// Says that a move is wrong. One that does not win in time may still win, so it is not said to lose.
    pub(crate) fn objection(&self, round: &GameRound, column: Column) -> Text {
        match self {
            Self::Win(puzzle) => text::c4_not_in_time(column.letter(), moves_left(puzzle, round)),
            Self::Hold(_) => text::c4_does_not_hold(column.letter()),
            Self::OneOf { .. } => text::c4_not_the_move(column.letter()),
        }
    }
}

/// How many tokens the player may still drop.
fn moves_left(puzzle: &Puzzle, round: &GameRound) -> u32 {
    let dropped = round.place().saturating_sub(puzzle.round().place()).div_ceil(2) as u32;
    puzzle.win_in().saturating_sub(dropped).max(1)
}
