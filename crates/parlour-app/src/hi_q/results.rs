//! What a game earns once it is finished.

use parlour_core::hi_q::count_moves;
use parlour_core::{Game, Round};
use parlour_records::{BoardBest, CourseTick, DaySummary, FewestMoves, List, PegAttempt, PegFinish, Score};

use super::{ClassicBoard, HiQ, Kind, Outcome, Start};
use crate::session::{AnySession, Earned, Recorded, Session, Standing, UnrankedReason};
use crate::{Context, Text, text};

/// A full English board, on which every day's puzzle is played.
const MOST_PEGS_IN_A_DAY: u32 = 33;

impl Recorded for HiQ {
    const RANKS_ASSISTED: bool = true;

    fn listed_outcome(session: &Session<Self>) -> Option<parlour_records::Outcome> {
        Some(match session.game().outcome()? {
            Outcome::Perfect => parlour_records::Outcome::PerfectFinish,
            Outcome::Left(_) => parlour_records::Outcome::PegsLeft(session.game().pegs().count()),
        })
    }

    fn earned(session: &Session<Self>) -> Earned {
        let PegFinish { pegs, is_perfect: centre, is_assisted: assisted, ms, .. } = finish_of(session);
        let score = match Kind::of(session.mode(), *session.round().setup()) {
            Kind::Classic(start) => Some((List::Pegs(start), Score::Pegs { pegs, centre, assisted, ms })),
            _ => None,
        };
        // Fewer pegs count most, then the centre, then doing without help.
        let merit =
            MOST_PEGS_IN_A_DAY.saturating_sub(pegs) * 4 + u32::from(centre) * 2 + u32::from(!assisted);
        Earned { score, name: None, day: Some((DaySummary::Pegs { pegs, centre, assisted, ms }, merit)) }
    }

    fn record_progress(cx: &mut Context, session: &Session<Self>) {
        let (kind, finish) = (Kind::of(session.mode(), *session.round().setup()), finish_of(session));
        if finish.is_perfect && earns_medals(session) {
            let unassisted = (!finish.is_assisted).then_some(finish.moves);
            cx.store.add_progress(FewestMoves {
                moves: finish.moves,
                unassisted,
                ..no_moves(*session.round().setup())
            });
        }
        if !is_own_work(session) {
            return;
        }
        if let Some(board) = kind.record_board() {
            cx.store.add_progress(BoardBest { id: board.to_string(), finish });
        }
        match kind {
            Kind::Classic(start) => {
                let (id, when) = (session.id().to_owned(), session.saved_at());
                cx.store.add_progress(PegAttempt {
                    id,
                    start,
                    pegs: finish.pegs,
                    is_perfect: finish.is_perfect,
                    when,
                });
            }
            Kind::Course(place) if finish.is_perfect => cx.store.add_progress(CourseTick { id: place.id }),
            _ => {}
        }
    }
}

/// Whether the player has made every jump, so that the game can set a record or earn a tick.
pub(crate) fn is_own_work(session: &Session<HiQ>) -> bool {
    matches!(
        session.standing(),
        Standing::Ranked | Standing::Assisted | Standing::Unranked(UnrankedReason::Casual)
    )
}

/// Whether its moves are all the player's own. A day's puzzle and another try at one are, though no list takes them.
pub(super) fn earns_medals(session: &Session<HiQ>) -> bool {
    !matches!(
        session.standing(),
        Standing::Unranked(UnrankedReason::FromLink | UnrankedReason::Shown | UnrankedReason::TwoTabs)
    )
}

/// A row that any result from `start`, or from a mirror image of it, improves on.
fn no_moves(start: HiQ) -> FewestMoves {
    let start = if start.named_start().is_some() { start } else { start.first_image() };
    FewestMoves { id: Round::<HiQ>::new(start).to_link(), moves: u32::MAX, unassisted: None, par: None }
}

/// The player's fewest moves from `start`, if they have had a perfect finish.
pub(super) fn fewest_moves(cx: &mut Context, start: HiQ) -> Option<FewestMoves> {
    Some(cx.store.progress_with(no_moves(start))).filter(|best| best.moves != u32::MAX)
}

pub(super) fn finish_of(session: &Session<HiQ>) -> PegFinish {
    PegFinish {
        pegs: session.game().pegs().count(),
        is_perfect: session.game().outcome() == Some(Outcome::Perfect),
        is_assisted: session.is_assisted(),
        moves: count_moves(session.round().played()) as u32,
        ms: session.elapsed_ms(),
    }
}

/// The player's best finish on a board, from any empty hole.
pub(super) fn best_on(cx: &mut Context, board: ClassicBoard) -> Option<PegFinish> {
    let bests = cx.store.progress::<BoardBest>();
    bests.iter().find(|best| best.id == board.to_string()).map(|best| best.finish)
}

/// A few words on a finish as a board's record.
pub(super) fn record_words(finish: PegFinish) -> Text {
    match (finish.is_perfect, finish.is_assisted) {
        (true, false) => text::peg_record_perfect(finish.moves),
        (true, true) => text::peg_record_with_help(finish.moves),
        (false, _) => best_left(finish.pegs, finish.is_assisted),
    }
}

/// A few words on a best finish that was not perfect.
pub(super) fn best_left(pegs: u32, is_assisted: bool) -> Text {
    let best = text::peg_best_left(pegs);
    if is_assisted { text::with_help(best) } else { best }
}

/// The recent attempts at a start, the oldest first.
pub(super) fn recent_attempts(cx: &mut Context, start: Start) -> Vec<PegAttempt> {
    let mut attempts = cx.store.progress_in::<PegAttempt>(&start.to_string());
    parlour_records::sort_by_key(&mut attempts, |attempt| attempt.when);
    attempts
}
