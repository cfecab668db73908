//! One try at a puzzle: how it begins, how it is saved, and what it earns.

use parlour_core::gem_puzzle::{GemPuzzle, Outcome, WithPar};
use parlour_core::{Game, Round};
use parlour_records::{GameId, GameRecord, GemPuzzleName, GemPuzzleTick, Mode};

use super::{PuzzleMark, PuzzleSession};
use crate::Context;
use crate::session::{Earned, Origin, Ranking, Recorded, SavedGame, UnrankedReason};

pub(crate) fn is_puzzle(mode: &Mode) -> bool {
    matches!(mode, Mode::GemPuzzle { .. } | Mode::LinkedGemPuzzle)
}

/// The try at a puzzle that the player has left unfinished.
pub(crate) fn unfinished(cx: &mut Context, origin: Origin, wanted: GemPuzzleName) -> Option<PuzzleSession> {
    let is_wanted =
        |record: &GameRecord| matches!(record.mode, Mode::GemPuzzle { name, .. } if name == wanted);
    let record = cx.store.games_underway(GameId::MatchThree).into_iter().find(is_wanted)?;
    PuzzleSession::resume(cx, SavedGame { origin, record })
}

pub(crate) fn begin(
    cx: &mut Context,
    origin: Origin,
    name: GemPuzzleName,
    WithPar { start, par }: WithPar,
) -> PuzzleSession {
    PuzzleSession::begin(cx, origin, Round::new(start), Mode::GemPuzzle { name, par }, unranked())
}

/// Swaps that a link brings along are not the player's own, so they count as help.
pub(crate) fn begin_linked(cx: &mut Context, round: Round<GemPuzzle>) -> PuzzleSession {
    let ranking = Ranking { is_assisted: round.place() > 0, ..unranked() };
    PuzzleSession::begin(cx, Origin::Link, round, Mode::LinkedGemPuzzle, ranking)
}

/// Another try, after one that cleared the board and so keeps its record.
pub(crate) fn begin_again(cx: &mut Context, earlier: &PuzzleSession) -> PuzzleSession {
    let round = Round::new(*earlier.round().setup());
    PuzzleSession::begin(cx, earlier.origin(), round, earlier.mode().clone(), unranked())
}

pub(crate) fn unranked() -> Ranking {
    Ranking::unranked(UnrankedReason::Casual)
}

/// Which puzzle it is and its par, unless it came from a link.
pub(crate) fn name_and_par(session: &PuzzleSession) -> Option<(GemPuzzleName, u32)> {
    if let &Mode::GemPuzzle { name, par } = session.mode() { Some((name, par)) } else { None }
}

/// What the try has earned so far.
pub(crate) fn mark(session: &PuzzleSession, par: Option<u32>) -> Option<PuzzleMark> {
    let is_own_clearing = session.game().outcome() == Some(Outcome::Cleared) && !session.was_shown();
    let is_flawless = !session.is_assisted() && par == Some(session.round().place() as u32);
    is_own_clearing.then_some(if is_flawless { PuzzleMark::Star } else { PuzzleMark::Tick })
}

impl Recorded for GemPuzzle {
    fn listed_outcome(session: &PuzzleSession) -> Option<parlour_records::Outcome> {
        Some(match session.game().outcome()? {
            Outcome::Cleared => parlour_records::Outcome::Solved,
            Outcome::Stuck => parlour_records::Outcome::LevelLost,
        })
    }

    fn earned(_: &PuzzleSession) -> Earned {
        Earned::default()
    }

    fn record_progress(cx: &mut Context, session: &PuzzleSession) {
        if let Some((id, par)) = name_and_par(session)
            && let Some(mark) = mark(session, Some(par))
        {
            cx.store.add_progress(GemPuzzleTick { id, has_star: mark == PuzzleMark::Star });
        }
    }
}
