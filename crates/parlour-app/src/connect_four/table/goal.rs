//! The judge of every puzzle and lesson: what makes a move right, and what answers it.

use parlour_core::Game;
use parlour_core::connect_four::Column;

use crate::connect_four::GameRound;
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::engine::MadePuzzle;
use crate::{Text, text};

pub struct Goal {
    /// How many moves set the position up.
    pub given: usize,
    pub task: Task,
}

pub enum Task {
    Win {
        win_in: u32,
    },
    /// Every move but the answer loses within this many of the opponent's tokens.
    Hold {
        answer: Column,
        lose_in: u32,
    },
    /// One move out of these.
    OneOf {
        right: Vec<Column>,
    },
    /// One move out of these, in a lesson or a drill, which has its own explanation of every other.
    Taught {
        right: Vec<Column>,
        misses: Vec<Explanation>,
    },
}

impl Goal {
    pub(crate) fn of_puzzle(&MadePuzzle { name, ref round, answer }: &MadePuzzle) -> Self {
        let task = match name.is_defence {
            true => Task::Hold { answer, lose_in: name.length },
            false => Task::Win { win_in: name.length },
        };
        Self { given: round.place(), task }
    }

    /// What a puzzle asks.
    pub(super) fn words(&self, round: &GameRound) -> Option<Text> {
        match self.task {
            Task::Win { .. } => Some(text::c4_puzzle_task(self.moves_left(round))),
            Task::Hold { .. } => Some(text::c4_hold_task()),
            Task::OneOf { .. } | Task::Taught { .. } => None,
        }
    }

    pub(super) fn is_right(&self, round: &GameRound, column: Column) -> bool {
        match &self.task {
            Task::Win { .. } => round.game().wins_within(column, self.moves_left(round)),
            &Task::Hold { answer, .. } => answer == column,
            Task::OneOf { right, .. } | Task::Taught { right, .. } => right.contains(&column),
        }
    }

    /// A right move, and of several wins the quickest.
    pub(super) fn hint(&self, round: &GameRound) -> Option<Column> {
        let game = round.game();
        let wins_in = |moves| game.moves().into_iter().find(|&column| game.wins_within(column, moves));
        match self.task {
            Task::Win { .. } => (1..=self.moves_left(round)).find_map(wins_in),
            _ => game.moves().into_iter().find(|&column| self.is_right(round, column)),
        }
    }

    /// The opponent's answer to the right move that has just been played.
    pub(super) fn reply(&self, round: &GameRound) -> Option<Column> {
        match self.task {
            Task::Win { .. } => round.game().longest_defence(self.moves_left(round)),
            Task::Hold { .. } | Task::OneOf { .. } | Task::Taught { .. } => None,
        }
    }

    /// Whether every move that it asks for has been played and answered.
    pub(super) fn is_met(&self, round: &GameRound) -> bool {
        let is_one_move = !matches!(self.task, Task::Win { .. });
        round.game().outcome().is_some() || (is_one_move && round.place() > self.given)
    }

    /// What answers a wrong move, or `None` if it takes the engine to say.
    pub(super) fn refutation(&self, round: &GameRound, column: Column) -> Option<Vec<Column>> {
        let answer = match &self.task {
            Task::Win { .. } => round.game().refute_attack(column, self.moves_left(round)),
            &Task::Hold { lose_in, .. } => round.game().refute_defence(column, lose_in),
            Task::OneOf { .. } | Task::Taught { .. } => return None,
        };
        Some(answer.unwrap_or_default())
    }

    /// A lesson's or a drill's own explanation of a wrong move.
    pub(super) fn explanation(&self, column: Column) -> Option<&Explanation> {
        let Task::Taught { misses, .. } = &self.task else { return None };
        misses.iter().find(|miss| miss.moves.first() == Some(&column))
    }

    /// Says that a move is wrong. One that does not win in time may still win, so it is not said to lose.
    pub(super) fn objection(&self, round: &GameRound, column: Column) -> Text {
        match self.task {
            Task::Win { .. } => {
                text::C4NotInTime { column: column.letter(), moves: self.moves_left(round) }.text()
            }
            Task::Hold { .. } => text::c4_does_not_hold(column.letter()),
            Task::OneOf { .. } | Task::Taught { .. } => text::c4_not_the_move(column.letter()),
        }
    }

    /// How many tokens the player may still drop.
    fn moves_left(&self, round: &GameRound) -> u32 {
        let Task::Win { win_in } = self.task else { return 1 };
        let dropped = round.place().saturating_sub(self.given).div_ceil(2) as u32;
        win_in.saturating_sub(dropped).max(1)
    }
}
