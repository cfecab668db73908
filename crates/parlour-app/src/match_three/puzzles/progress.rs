//! The ticks and stars that the player has earned.

use parlour_core::gem_puzzle::{Grade, WithPar};
use parlour_records::{GemPuzzleName, GemPuzzleTick};

use crate::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleMark {
    /// The puzzle was cleared.
    Tick,
    /// It was cleared in par, without help.
    Star,
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleMarks(Vec<GemPuzzleTick>);

impl PuzzleMarks {
    pub(crate) fn read(cx: &mut Context) -> Self {
        Self(cx.store.progress())
    }

    pub fn of(&self, number: u32) -> Option<PuzzleMark> {
        let tick = self.0.iter().find(|tick| tick.id == GemPuzzleName::Number(number))?;
        Some(if tick.has_star { PuzzleMark::Star } else { PuzzleMark::Tick })
    }

    /// How many puzzles of a grade are cleared, or with `None` of the numbered ones, and how many have a star.
    pub fn counts(&self, grade: Option<Grade>) -> (usize, usize) {
        let ticks = self.0.iter().filter(|tick| grade_of(tick.id) == grade);
        (ticks.clone().count(), ticks.filter(|tick| tick.has_star).count())
    }

    /// The first puzzle after this number that has no tick. After the last it looks on from the first.
    pub fn next_uncleared(&self, after: u32) -> Option<u32> {
        (after + 1..=WithPar::NUMBERED).chain(1..=after).find(|&number| self.of(number).is_none())
    }
}

/// The grade of a puzzle that was made from a seed.
pub(super) fn grade_of(name: GemPuzzleName) -> Option<Grade> {
    match name {
        GemPuzzleName::Number(_) => None,
        GemPuzzleName::Made { grade, .. } => Grade::from_number(grade),
    }
}
