//! Which puzzle a date has. Links name only the date, so nothing here may change.

use parlour_core::Date;

use super::puzzles::PuzzleRecipe;
use super::{HiQ, PuzzleGrade};

/// The puzzle's grade, from 1: easy on Monday and Tuesday, hard at the weekend.
pub(crate) fn grade(date: Date) -> u8 {
    [1, 1, 2, 2, 2, 3, 3][usize::from(date.weekday())]
}

pub(super) fn recipe(date: Date) -> PuzzleRecipe {
    PuzzleRecipe { grade: PuzzleGrade(grade(date)), seed: date.seed() }
}

pub(crate) fn start(date: Date) -> HiQ {
    recipe(date).make()
}
