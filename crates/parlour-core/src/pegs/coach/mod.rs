//! The coach for any board: a quick answer that improves with more work, and says when it is proven.

mod advice;
mod beam;
mod exhaustive;
mod inquiry;
mod rank;

use std::collections::VecDeque;

pub use self::advice::Advice;
use self::inquiry::Inquiry;
use super::PegSolitaire;
use super::memo::Memo;

const MEMO_BYTES: usize = 16 << 20;
/// Enough for every position of a few games on the largest board.
const REMEMBERED_ANSWERS: usize = 256;

/// Looks for the best finish on any board, in at most 32 MiB and in steps as short as the caller likes.
///
/// ```
/// use parlour_core::pegs::{Board, Coach};
///
/// let mut coach = Coach::new();
/// let game = Board::Triangle.into();
/// let advice = loop {
///     match coach.advise(&game, 10_000) {
///         Some(advice) if advice.is_proven() => break advice,
///         _ => {}
///     }
/// };
/// assert_eq!((advice.fewest(), advice.line().len()), (1, 13));
/// ```
#[derive(Default)]
pub struct Coach {
    inquiry: Option<Inquiry>,
    /// Lower bounds that hold for the board and the finishing hole of the inquiry.
    memo: Option<Memo>,
    /// The last advice on earlier positions, oldest first.
    answers: VecDeque<Advice>,
}

impl Coach {
    /// A coach that knows nothing yet. It takes its memory when it first needs it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries about `nodes` more jumps (at least one), and gives the best advice so far on `game`.
    ///
    /// Ask about the same position again, and the work goes on where it stopped. The answer is `None` only
    /// until the first one is ready, and never gets worse, nor does it for a player who follows its line.
    /// With many pegs a proof may be out of reach, so the caller decides when to stop asking.
    pub fn advise(&mut self, game: &PegSolitaire, nodes: u64) -> Option<Advice> {
        let mut inquiry = match self.inquiry.take() {
            Some(inquiry) if inquiry.advice().game() == game => inquiry,
            earlier => {
                if let Some(earlier) = earlier {
                    self.leave(earlier.advice(), game);
                }
                Inquiry::new(self.recall(game))
            }
        };
        inquiry.run(&mut self.memo, nodes.max(1));
        let answer = inquiry.has_answer().then(|| inquiry.advice().clone());
        self.inquiry = Some(inquiry);
        answer
    }

    /// Keeps the advice on a position that is left for `next`, and drops what does not hold there.
    fn leave(&mut self, advice: &Advice, next: &PegSolitaire) {
        if (advice.game().layout, advice.game().finish) != (next.layout, next.finish) {
            self.memo = None;
        }
        self.answers.retain(|older| older.game() != advice.game());
        if self.answers.len() == REMEMBERED_ANSWERS {
            self.answers.pop_front();
        }
        self.answers.push_back(advice.clone());
    }

    fn recall(&self, game: &PegSolitaire) -> Advice {
        let mut advice = Advice::new(*game);
        // Of equally good lines the first is kept, and the newest is the one that the player is following.
        self.answers.iter().rev().for_each(|answer| advice.learn_from(answer));
        advice
    }
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}
