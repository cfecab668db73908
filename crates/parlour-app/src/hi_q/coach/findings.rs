//! What the solver's answers so far say about a game.

use super::positions::Positions;
use super::questions::Questions;
use super::solver::{Answer, PegSolver};
use super::verdict::{Cost, Verdict};
use crate::analysis::Analyst;
use crate::hi_q::{Holes, Jump};

pub struct Findings<'a> {
    analyst: &'a Analyst<PegSolver>,
    positions: &'a Positions,
}

impl<'a> Findings<'a> {
    pub(super) fn new(analyst: &'a Analyst<PegSolver>, positions: &'a Positions) -> Self {
        Self { analyst, positions }
    }

    pub(super) fn best_answer(&self, questions: &Questions) -> Option<&'a Answer> {
        let deeper = questions.deeper.as_ref().and_then(|deeper| self.analyst.answer(deeper));
        deeper.or_else(|| self.analyst.answer(&questions.first))
    }

    fn answer(&self, jump_count: usize) -> Option<&Answer> {
        self.best_answer(self.positions.questions.get(jump_count)?)
    }

    /// The solver's verdict after this many jumps, or one that is known without asking.
    pub(super) fn verdict(&self, jump_count: usize) -> Option<Verdict> {
        let answered = self.answer(jump_count).map(|answer| answer.verdict);
        let known = self.known_verdict(jump_count);
        // A search's first answers may fall short of what is already known.
        if answered.is_some_and(Verdict::is_proven) || !known.is_some_and(Verdict::is_proven) {
            answered.or(known)
        } else {
            known
        }
    }

    fn known_verdict(&self, jump_count: usize) -> Option<Verdict> {
        if jump_count == self.positions.round.history().len() && self.positions.ending.is_some() {
            return self.positions.ending;
        }
        if self.positions.known_jump(jump_count).is_some() {
            return Some(Verdict::PERFECT);
        }
        let inherited = match jump_count.checked_sub(1) {
            None => self.positions.is_solvable.then_some(Verdict::PERFECT),
            Some(jump_index) => {
                let was_best = |before: &&Answer| {
                    before.best_jump().as_ref() == self.positions.round.history().get(jump_index)
                };
                self.answer(jump_index).filter(was_best).map(|before| before.verdict)
            }
        };
        inherited.or(if jump_count == self.positions.round.place() {
            self.positions.remembered
        } else {
            None
        })
    }

    /// The verdict on the position on the board.
    pub(super) fn current_verdict(&self) -> Option<Verdict> {
        self.verdict(self.positions.round.place())
    }

    /// The next jump of the best line, once the first search has ended.
    pub(crate) fn best_jump(&self) -> Option<Jump> {
        let here = self.positions.questions.get(self.positions.round.place())?;
        if self.analyst.is_final(&here.first) { self.best_answer(here)?.best_jump() } else { None }
    }

    /// The pegs that the solver has proven stranded, here or earlier in the game.
    pub(crate) fn stranded(&self) -> Holes {
        self.stranded_by(self.positions.round.place())
    }

    pub(super) fn stranded_by(&self, jump_count: usize) -> Holes {
        let answers = self
            .positions
            .questions
            .iter()
            .take(jump_count + 1)
            .filter_map(|each| self.analyst.answer(&each.first));
        answers.flat_map(|answer| answer.stranded().iter()).collect()
    }

    /// Whether the position on the board is proven worse than the start.
    pub(crate) fn has_slipped(&self) -> bool {
        self.current_verdict()
            .zip(self.verdict(0))
            .is_some_and(|(now, start)| now.is_proven_worse_than(start))
    }

    /// How many of the jumps played left the position as good as the start, once that is known.
    pub(crate) fn last_winning(&self) -> Option<usize> {
        let start = self.verdict(0)?;
        for jump_count in (0..=self.positions.round.place()).rev() {
            let verdict = self.verdict(jump_count)?;
            if verdict.is_as_good_as(start) {
                return Some(jump_count);
            }
            if !verdict.is_proven_worse_than(start)
                && !self.analyst.is_final(&self.positions.questions[jump_count].first)
            {
                return None;
            }
        }
        None
    }

    /// The index of the first jump since the last good position that is proven to have cost anything.
    pub(super) fn first_slip(&self) -> Option<usize> {
        (self.last_winning()?..self.positions.round.place()).find(|&index| self.cost(index).is_some())
    }

    pub(super) fn cost(&self, jump_index: usize) -> Option<Cost> {
        self.verdict(jump_index + 1)?.cost_since(self.verdict(jump_index)?)
    }
}
