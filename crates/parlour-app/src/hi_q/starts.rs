//! The games that can be begun: named starts, puzzles and each day's puzzle.

use parlour_core::hi_q::Grade;
use parlour_core::{Date, Round};
use parlour_records::{Mode, Slot};

use super::{HiQ, Start};
use crate::session::{Reason, Session, Terms};
use crate::{Context, Text, text};

/// How hard a puzzle is, by the number that saves keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleGrade(u8);

impl PuzzleGrade {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    pub(super) fn of(mode: &Mode) -> Option<Self> {
        if let Mode::PegPuzzle { grade } = *mode { Some(Self(grade.clamp(1, 3))) } else { None }
    }

    fn of_day(date: Date) -> Self {
        Self(crate::days::peg_grade(date))
    }

    pub fn name(self) -> Text {
        text::peg_grade(u32::from(self.0))
    }

    pub(super) fn title(self) -> Text {
        text::peg_puzzle_title(u32::from(self.0))
    }

    fn begin(self, cx: &mut Context, slot: Slot, seed: u64, terms: Terms) -> Session<HiQ> {
        let start = Start::puzzle(seed, Grade::ALL[usize::from(self.0) - 1]);
        Session::begin(cx, slot, Round::new(start), Mode::PegPuzzle { grade: self.0 }, terms)
    }
}

/// Only the named starts have score lists, as each puzzle is a different game.
pub fn is_named(start: Start) -> bool {
    Start::NAMED.contains(&start)
}

pub fn classic(cx: &mut Context, start: Start) -> Session<HiQ> {
    Session::begin(cx, Slot::Own, Round::new(start), Mode::Solo, Terms::RANKED)
}

pub fn puzzle(cx: &mut Context, grade: PuzzleGrade) -> Session<HiQ> {
    let seed = cx.random_seed();
    grade.begin(cx, Slot::Own, seed.into(), Terms::unranked(Reason::Casual))
}

pub fn daily(cx: &mut Context, date: Date) -> Session<HiQ> {
    let terms = Terms::daily(cx, date);
    PuzzleGrade::of_day(date).begin(cx, Slot::Linked, date.seed(), terms)
}

pub fn linked(cx: &mut Context, round: Round<HiQ>) -> Session<HiQ> {
    Session::begin(cx, Slot::Linked, round, Mode::Solo, Terms::unranked(Reason::FromLink))
}

/// A new game of the same kind as `session`.
pub fn another(cx: &mut Context, session: &Session<HiQ>) -> Session<HiQ> {
    let start = *session.round().setup();
    match PuzzleGrade::of(session.mode()) {
        Some(grade) => puzzle(cx, grade),
        None if is_named(start) => classic(cx, start),
        None => classic(cx, Start::Standard),
    }
}

/// A fresh try at the same start as `session`.
pub fn again(cx: &mut Context, session: &Session<HiQ>) -> Session<HiQ> {
    match *session.round().setup() {
        start if is_named(start) => classic(cx, start),
        start => session.try_again(cx, Round::new(start), session.mode().clone()),
    }
}
