//! Puzzles, which the worker makes because the search for one can take longer than a frame.

use parlour_core::connect_four::{Column, DefencePuzzle, Puzzle};
use parlour_records::PuzzleName;

use super::Engine;
use super::solver::{Answer, Question};
use crate::Context;
use crate::connect_four::GameRound;

pub struct MadePuzzle {
    pub name: PuzzleName,
    /// The game so far, with red to move.
    pub round: GameRound,
    pub answer: Column,
}

impl MadePuzzle {
    pub(crate) fn make(name: PuzzleName) -> Self {
        if name.is_defence {
            let puzzle = DefencePuzzle::new(name.seed.into(), name.length);
            Self { name, round: puzzle.round(), answer: puzzle.answer() }
        } else {
            let puzzle = Puzzle::new(name.seed.into(), name.length);
            Self { name, round: puzzle.round(), answer: puzzle.answer() }
        }
    }

    pub(super) fn into_answer(self) -> Answer {
        Answer::Puzzle { link: self.round.to_link(), column_index: self.answer.index() }
    }
}

impl Engine {
    /// The puzzle of that name, or `None` while it is being made. A page with no worker makes it itself.
    pub(crate) fn puzzle(&mut self, cx: &mut Context, name: PuzzleName) -> Option<MadePuzzle> {
        if !self.has_worker() {
            return Some(MadePuzzle::make(name));
        }
        let question = Question::Puzzle(name);
        self.work_on(cx, vec![question.clone()]);
        let Answer::Puzzle { link, column_index } = self.analyst.answer(&question)? else { return None };
        Some(MadePuzzle {
            name,
            round: GameRound::from_link(link).ok()?,
            answer: Column::new(*column_index)?,
        })
    }
}
