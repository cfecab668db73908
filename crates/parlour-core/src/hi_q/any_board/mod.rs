//! The search for any board: a quick answer that improves with more work, and says when it is proven.

mod beam;
mod best_line;
mod bounds;
mod exhaustive;
mod memo;
mod position_search;
mod prospect;
mod rank;
mod score;
mod stranded;

use std::collections::VecDeque;

use self::best_line::BestLine;
pub(super) use self::bounds::last_holes;
pub(super) use self::memo::Memo;
#[cfg(feature = "generators")]
pub(super) use self::memo::hash;
use self::position_search::PositionSearch;
pub use self::prospect::Prospect;
pub(super) use self::stranded::stranded;
use super::{Advice, HiQ};

const MEMO_BYTES: usize = 16 << 20;
/// Enough for every position of a few games on the largest board.
const REMEMBERED_LINES: usize = 256;

/// Looks for the best finish in at most 32 MiB, which it takes when it first needs them.
#[derive(Default)]
pub(super) struct AnyBoardSolver {
    search: Option<PositionSearch>,
    /// Lower bounds that hold for the board and the finishing hole of `search`.
    memo: Option<Memo>,
    /// The best lines from earlier positions, oldest first.
    earlier_lines: VecDeque<BestLine>,
}

impl AnyBoardSolver {
    /// Tries about `nodes` more jumps, and gives the best advice so far. `None` until the first is ready.
    pub(super) fn advise(&mut self, game: &HiQ, nodes: u64) -> Option<Advice> {
        let mut search = match self.search.take() {
            Some(search) if search.best().game() == game => search,
            earlier => {
                if let Some(earlier) = earlier {
                    self.leave(earlier.best(), game);
                }
                PositionSearch::new(self.recall(game))
            }
        };
        search.run(&mut self.memo, nodes.max(1));
        let answer = search.has_answer().then(|| search.best().to_advice());
        self.search = Some(search);
        answer
    }

    /// Keeps the line from a position that is left for `next`, and drops the memo if it does not hold there.
    fn leave(&mut self, best: &BestLine, next: &HiQ) {
        if (best.game().layout, best.game().finish) != (next.layout, next.finish) {
            self.memo = None;
        }
        self.earlier_lines.retain(|older| older.game() != best.game());
        if self.earlier_lines.len() == REMEMBERED_LINES {
            self.earlier_lines.pop_front();
        }
        self.earlier_lines.push_back(best.clone());
    }

    fn recall(&self, game: &HiQ) -> BestLine {
        let mut best = BestLine::new(*game);
        // Of equally good lines the first is kept, and the newest is the one that the player is following.
        self.earlier_lines.iter().rev().for_each(|line| best.learn_from(line));
        best
    }
}
