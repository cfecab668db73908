//! Begins each kind of game.

use parlour_core::hi_q::Grade;
use parlour_core::{Date, Round};
use parlour_records::Mode;

use super::{CoursePlace, HiQ, Kind, PuzzleGrade, Start};
use crate::Context;
use crate::session::{Origin, Ranking, Reason, Session};

type PegSession = Session<HiQ>;

pub(crate) fn standard(cx: &mut Context) -> PegSession {
    own(cx, Start::Standard.into())
}

/// A start that the player has chosen or made.
pub fn own(cx: &mut Context, start: HiQ) -> PegSession {
    let has_top_ten = matches!(Kind::of_start(start), Kind::Classic(_));
    let ranking = if has_top_ten { Ranking::RANKED } else { Ranking::unranked(Reason::Casual) };
    Session::begin(cx, Origin::Own, Round::new(start), Mode::Pegs, ranking)
}

pub fn course(cx: &mut Context, place: &CoursePlace, start: HiQ) -> PegSession {
    Session::begin(cx, Origin::Own, Round::new(start), place.to_mode(), Ranking::unranked(Reason::Casual))
}

pub fn puzzle(cx: &mut Context, grade: PuzzleGrade) -> PegSession {
    let seed = cx.random_seed();
    seeded_puzzle(cx, grade, Origin::Own, seed.into(), Ranking::unranked(Reason::Casual))
}

pub fn daily(cx: &mut Context, date: Date) -> PegSession {
    let grade = PuzzleGrade(super::daily::grade(date));
    let ranking = Ranking::daily(cx, date);
    seeded_puzzle(cx, grade, Origin::Link, date.seed(), ranking)
}

fn seeded_puzzle(
    cx: &mut Context,
    grade: PuzzleGrade,
    origin: Origin,
    seed: u64,
    ranking: Ranking,
) -> PegSession {
    let start = HiQ::puzzle(seed, Grade::ALL[usize::from(grade.0) - 1]);
    Session::begin(cx, origin, Round::new(start), Mode::PegPuzzle { grade: grade.0 }, ranking)
}

pub fn linked(cx: &mut Context, round: Round<HiQ>) -> PegSession {
    Session::begin(cx, Origin::Link, round, Mode::Pegs, Ranking::unranked(Reason::FromLink))
}

/// A new game of the same kind as `session`.
pub fn another(cx: &mut Context, session: &PegSession) -> PegSession {
    match Kind::of(session.mode(), *session.round().setup()) {
        Kind::Puzzle(grade) => puzzle(cx, grade),
        Kind::Own if session.is_from_link() => standard(cx),
        _ => again(cx, session),
    }
}

/// A fresh try at the same start as `session`.
pub fn again(cx: &mut Context, session: &PegSession) -> PegSession {
    let start = *session.round().setup();
    match Kind::of(session.mode(), start) {
        Kind::Course(place) => course(cx, &place, start),
        Kind::Classic(_) | Kind::FullBoard(_) => own(cx, start),
        Kind::Own if !session.is_from_link() => own(cx, start),
        Kind::Own | Kind::Puzzle(_) => session.try_again(cx, Round::new(start)),
    }
}
