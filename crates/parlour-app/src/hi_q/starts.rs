//! Begins each kind of game.

use parlour_core::Round;
use parlour_records::Mode;

use super::puzzles::AwaitedPuzzle;
use super::{CoursePlace, HiQ, Kind, Start};
use crate::Context;
use crate::session::{Origin, Ranking, Session, UnrankedReason};

type PegSession = Session<HiQ>;

pub(crate) fn standard(cx: &mut Context) -> PegSession {
    own(cx, Start::Standard.into())
}

/// A start that the player has chosen or made.
pub(crate) fn own(cx: &mut Context, start: HiQ) -> PegSession {
    let has_top_ten = matches!(Kind::of_start(start), Kind::Classic(_));
    let ranking = if has_top_ten { Ranking::RANKED } else { Ranking::unranked(UnrankedReason::Casual) };
    Session::begin(cx, Origin::Own, Round::new(start), Mode::Pegs, ranking)
}

pub(crate) fn course(cx: &mut Context, place: &CoursePlace, start: HiQ) -> PegSession {
    Session::begin(
        cx,
        Origin::Own,
        Round::new(start),
        place.to_mode(),
        Ranking::unranked(UnrankedReason::Casual),
    )
}

/// The `start` is what the worker has made of the puzzle's recipe.
pub(crate) fn puzzle(
    cx: &mut Context,
    AwaitedPuzzle { recipe, date }: AwaitedPuzzle,
    start: HiQ,
) -> PegSession {
    let (origin, ranking) = match date {
        Some(date) => (Origin::Link, Ranking::daily(cx, date)),
        None => (Origin::Own, Ranking::unranked(UnrankedReason::Casual)),
    };
    Session::begin(cx, origin, Round::new(start), Mode::PegPuzzle { grade: recipe.grade.0 }, ranking)
}

pub(crate) fn linked(cx: &mut Context, round: Round<HiQ>) -> PegSession {
    Session::begin(cx, Origin::Link, round, Mode::Pegs, Ranking::unranked(UnrankedReason::FromLink))
}

/// A new game after `session`, which is no puzzle: another puzzle would have to be made first.
pub(crate) fn another(cx: &mut Context, session: &PegSession) -> PegSession {
    match Kind::of(session.mode(), *session.round().setup()) {
        Kind::Own if session.is_from_link() => standard(cx),
        _ => again(cx, session),
    }
}

/// A fresh try at the same start as `session`.
pub(crate) fn again(cx: &mut Context, session: &PegSession) -> PegSession {
    let start = *session.round().setup();
    match Kind::of(session.mode(), start) {
        Kind::Course(place) => course(cx, &place, start),
        Kind::Classic(_) | Kind::FullBoard(_) => own(cx, start),
        Kind::Own if !session.is_from_link() => own(cx, start),
        Kind::Own | Kind::Puzzle(_) => session.try_again(cx, Round::new(start)),
    }
}
