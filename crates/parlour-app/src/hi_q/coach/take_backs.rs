//! Tells the jumps that were taken back because they spoiled the game from those that the player just thought better of.

use super::questions::{Question, Questions};
use super::solver::PegSolver;
use crate::analysis::Analyst;
use crate::hi_q::HiQ;

/// Counts the slips that were taken back. Going back, by however many presses, counts as one if it reaches a
/// better position than it left.
#[derive(Default)]
pub struct TakeBacks {
    /// The position that the player left, until they go forward again.
    left: Option<HiQ>,
    /// The positions left and reached, while the solver has yet to compare them.
    open: Vec<[Questions; 2]>,
    /// The positions whose slip has been counted, so that Redo and Undo do not count it again.
    counted: Vec<HiQ>,
}

impl TakeBacks {
    pub(crate) fn went_back(&mut self, start: HiQ, from: HiQ, to: HiQ) {
        let left = *self.left.get_or_insert(from);
        self.open.retain(|[other, _]| other.position != left);
        if !self.counted.contains(&left) {
            self.open.push([left, to].map(|position| Questions::about(start, position)));
        }
    }

    pub(crate) fn went_forward(&mut self) {
        self.left = None;
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = Question> {
        self.open.iter().flatten().map(|each| each.first.clone())
    }

    /// How many more have turned out to be slips.
    pub(crate) fn settle(&mut self, analyst: &Analyst<PegSolver>) -> u32 {
        let counted_before = self.counted.len();
        self.open.retain(|[left, reached]| {
            let answers = analyst.answer(&left.first).zip(analyst.answer(&reached.first));
            let is_slip =
                answers.is_some_and(|(left, reached)| left.verdict.is_proven_worse_than(reached.verdict));
            self.counted.extend(is_slip.then_some(left.position));
            !(is_slip || analyst.is_final(&left.first) && analyst.is_final(&reached.first))
        });
        (self.counted.len() - counted_before) as u32
    }
}
