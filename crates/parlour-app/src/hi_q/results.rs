//! How a game is saved, and what it earns once it is finished.

use parlour_core::hi_q::HiQ;
use parlour_core::pegs::count_moves;
use parlour_core::{Game, Round};
use parlour_records::{GameId, List, Mark, Mode, Progress, ProgressEntry, Save};
use serde_json::Value;

use super::{Board, Kind, Outcome, PegSolitaire, Start, course, released};
use crate::days::{DayResult, DaySummary};
use crate::session::{Earned, Reason, Recorded, Session, Standing};
use crate::{Context, Text, text};

/// A full English board, on which every day's puzzle is played.
const MOST_PEGS_IN_A_DAY: u32 = 33;
const BOARD_RECORDS: Progress = Progress { name: "scores.hi-q-boards", room: 20 };

impl Recorded for PegSolitaire {
    const PAGE: GameId = GameId::HiQ;
    const RANKS_ASSISTED: bool = true;

    fn replay(save: &Save) -> Option<Round<Self>> {
        match save.mode {
            Mode::Variant { .. } => save.replay(),
            _ => save.replay::<HiQ>().map(|released| (&released).into()),
        }
    }

    fn round_text(session: &Session<Self>) -> String {
        match (session.mode(), released::round(session.round())) {
            (Mode::Variant { .. }, _) | (_, None) => session.round().to_text(),
            (_, Some(released)) => released.to_text(),
        }
    }

    fn earned(session: &Session<Self>) -> Earned {
        let (kind, finish) = (Kind::of(session.mode(), *session.round().setup()), Finish::of(session));
        let mut earned = Earned { day: Some(finish.day_result()), ..Earned::default() };
        if let Kind::Classic(start) = kind {
            earned.marks =
                [List::Pegs(start), List::Attempts(start)].map(|list| (list, finish.mark())).into();
        }
        if is_own_work(session) {
            earned.progress.extend(kind.record_board().map(|board| (BOARD_RECORDS, finish.record(board))));
            if let (Kind::Course(place), true) = (&kind, finish.is_perfect) {
                earned.progress.push(course::tick(place));
            }
        }
        earned
    }
}

/// Whether the player has made every jump, so that the game can set a record or earn a tick.
pub(crate) fn is_own_work(session: &Session<PegSolitaire>) -> bool {
    matches!(session.standing(), Standing::Ranked | Standing::Assisted | Standing::Unranked(Reason::Casual))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    pegs: u32,
    is_perfect: bool,
    is_assisted: bool,
    moves: u32,
    ms: u32,
}

impl Finish {
    pub fn of(session: &Session<PegSolitaire>) -> Self {
        Self {
            pegs: session.game().pegs().count(),
            is_perfect: session.game().outcome() == Some(Outcome::Perfect),
            is_assisted: session.is_assisted(),
            moves: count_moves(session.round().played()) as u32,
            ms: session.elapsed_ms(),
        }
    }

    /// The player's best finish on a board, from any empty hole.
    pub(crate) fn best_on(cx: &mut Context, board: Board) -> Option<Self> {
        let entry = cx.store.progress_entry(BOARD_RECORDS, &board.to_string())?;
        let &[pegs, is_perfect, is_unaided, moves, ms] = entry.rank.as_slice() else { return None };
        let count = |negated: i64| u32::try_from(negated.checked_neg()?).ok();
        let (is_perfect, is_assisted) = (is_perfect == 1, is_unaided == 0);
        Some(Self { pegs: count(pegs)?, is_perfect, is_assisted, moves: count(moves)?, ms: count(ms)? })
    }

    /// The higher rank wins, so whatever should be small is negated.
    fn record(self, board: Board) -> ProgressEntry {
        let [pegs, moves, ms] = [self.pegs, self.moves, self.ms].map(|count| -i64::from(count));
        let rank = vec![pegs, self.is_perfect.into(), (!self.is_assisted).into(), moves, ms];
        ProgressEntry { id: board.to_string(), rank, when: 0, data: Value::Null }
    }

    /// A few words on it as a board's record.
    pub fn words(self) -> Text {
        match (self.is_perfect, self.is_assisted) {
            (true, false) => text::peg_record_perfect(self.moves),
            (true, true) => text::peg_record_with_help(self.moves),
            (false, _) => best_left(self.pegs, self.is_assisted),
        }
    }

    fn mark(self) -> Mark {
        Mark::Pegs { pegs: self.pegs, centre: self.is_perfect, assisted: self.is_assisted, ms: self.ms }
    }

    fn day_result(self) -> DayResult {
        let summary = DaySummary::Pegs {
            pegs: self.pegs,
            centre: self.is_perfect,
            assisted: self.is_assisted,
            ms: self.ms,
        };
        // Fewer pegs count most, then the centre, then doing without help.
        let cleared = MOST_PEGS_IN_A_DAY.saturating_sub(self.pegs);
        DayResult {
            merit: cleared * 4 + u32::from(self.is_perfect) * 2 + u32::from(!self.is_assisted),
            summary,
        }
    }
}

/// A few words on a best finish that was not perfect.
pub(super) fn best_left(pegs: u32, is_assisted: bool) -> Text {
    let best = text::peg_best_left(pegs);
    if is_assisted { text::with_help(best) } else { best }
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
        let entries = cx.store.entries(List::Attempts(start));
        let attempts = entries.iter().rev().filter_map(|entry| match entry.mark {
            Mark::Pegs { pegs, centre, .. } => Some(Self { pegs, is_perfect: centre }),
            _ => None,
        });
        attempts.collect()
    }
}
