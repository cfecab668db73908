//! The puzzles that the page has its worker make: the one that the player is waiting for, and those that may be next.

use parlour_core::Date;
use parlour_core::hi_q::Grade;

use super::{HiQ, Kind, PuzzleGrade, daily};
use crate::Context;

/// All that decides a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRecipe {
    pub grade: PuzzleGrade,
    pub seed: u64,
}

impl PuzzleRecipe {
    /// Makes the puzzle, which takes a search.
    pub(crate) fn make(self) -> HiQ {
        HiQ::puzzle(self.seed, Grade::ALL[usize::from(self.grade.0) - 1])
    }
}

/// A puzzle that the player has asked for.
#[derive(Clone, Copy)]
pub struct AwaitedPuzzle {
    pub recipe: PuzzleRecipe,
    /// The day whose puzzle it is, unless it is a random one.
    pub date: Option<Date>,
}

#[derive(Default)]
pub struct Puzzles {
    pub awaited: Option<AwaitedPuzzle>,
    /// The seed of the next random puzzle. It is drawn early, so that the puzzle can be ready when it is asked for.
    next_seed: Option<u32>,
}

impl Puzzles {
    pub(crate) fn await_random(&mut self, cx: &mut Context, grade: PuzzleGrade) {
        self.awaited = Some(AwaitedPuzzle { recipe: self.next_random(cx, grade), date: None });
        self.next_seed = None;
    }

    pub(crate) fn await_daily(&mut self, date: Date) {
        self.awaited = Some(AwaitedPuzzle { recipe: daily::recipe(date), date: Some(date) });
    }

    /// Those that one press could ask for: from the list of puzzles if it is open, or else from a game of `kind`.
    pub(crate) fn within_reach(
        &mut self,
        cx: &mut Context,
        is_list_open: bool,
        kind: &Kind,
    ) -> Vec<PuzzleRecipe> {
        let todays = cx.today().filter(|_| is_list_open).map(daily::recipe);
        let grades =
            PuzzleGrade::ALL.into_iter().filter(|&grade| is_list_open || *kind == Kind::Puzzle(grade));
        todays.into_iter().chain(grades.map(|grade| self.next_random(cx, grade))).collect()
    }

    fn next_random(&mut self, cx: &mut Context, grade: PuzzleGrade) -> PuzzleRecipe {
        PuzzleRecipe { grade, seed: (*self.next_seed.get_or_insert_with(|| cx.random_seed())).into() }
    }
}
