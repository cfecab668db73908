//! What a finished game earns.

use parlour_core::Game;
use parlour_records::{GameId, List, Mark};

use super::starts::is_named;
use super::{HiQ, Outcome, Start};
use crate::Context;
use crate::days::{DayResult, DaySummary};
use crate::session::{Earned, Recorded, Session};

/// A full board.
const MOST_PEGS: u32 = 33;

impl Recorded for HiQ {
    const PAGE: GameId = GameId::HiQ;
    const RANKS_ASSISTED: bool = true;

    fn earned(session: &Session<Self>) -> Earned {
        let (start, game) = (*session.round().setup(), session.game());
        let (pegs, centre) = (game.pegs().count(), game.outcome() == Some(Outcome::Perfect));
        let (assisted, ms) = (session.is_assisted(), session.elapsed_ms());
        let lists = if is_named(start) { vec![List::Pegs(start), List::Attempts(start)] } else { Vec::new() };
        let marks = lists.into_iter().map(|list| (list, Mark::Pegs { pegs, centre, assisted, ms })).collect();
        let summary = DaySummary::Pegs { pegs, centre, assisted, ms };
        // Fewer pegs count most, then the centre, then doing without help.
        let merit = (MOST_PEGS - pegs) * 4 + u32::from(centre) * 2 + u32::from(!assisted);
        Earned { marks, day: Some(DayResult { merit, summary }), ..Earned::default() }
    }
}

/// How one game from a named start ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub pegs: u32,
    pub is_perfect: bool,
}

impl Attempt {
    /// The recent attempts at a start, the oldest first.
    pub(super) fn recent(cx: &mut Context, start: Start) -> Vec<Self> {
        let entries = if is_named(start) { cx.store.entries(List::Attempts(start)) } else { Vec::new() };
        let attempts = entries.iter().rev().filter_map(|entry| match entry.mark {
            Mark::Pegs { pegs, centre, .. } => Some(Self { pegs, is_perfect: centre }),
            _ => None,
        });
        attempts.collect()
    }
}
