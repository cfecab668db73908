//! How the player has done before from the start that is on the board.

use parlour_records::{FewestMoves, PegAttempt, PegFinish};

use super::results::{best_on, fewest_moves, finish_of, recent_attempts, record_words};
use super::{Kind, Par, PegGame};
use crate::{Context, Text, text};

#[derive(Default)]
pub struct EarlierResults {
    attempts: Vec<PegAttempt>,
    board_record: Option<PegFinish>,
    fewest_moves: Option<FewestMoves>,
}

impl EarlierResults {
    pub(super) fn read(cx: &mut Context, game: &PegGame) -> Self {
        let mut results = Self { fewest_moves: fewest_moves(cx, game.start()), ..Self::default() };
        match *game.kind() {
            Kind::Classic(start) => results.attempts = recent_attempts(cx, start),
            Kind::FullBoard(board) => results.board_record = best_on(cx, board),
            Kind::Puzzle(_) | Kind::Course(_) | Kind::Own => {}
        }
        results
    }

    /// The recent attempts at this start, the oldest first.
    pub fn attempts(&self) -> &[PegAttempt] {
        &self.attempts
    }

    pub fn fewest_moves(&self) -> Option<&FewestMoves> {
        self.fewest_moves.as_ref()
    }

    /// Adds a proven par to the player's record, which may have been set before the solver had found it.
    pub(super) fn record_par(&mut self, cx: &mut Context, par: Option<Par>) {
        if let (Some(best), Some(Par { moves, is_proven: true })) = (&mut self.fewest_moves, par)
            && best.par.is_none()
            && moves <= best.moves
        {
            best.par = Some(moves);
            cx.store.add_progress(best.clone());
        }
    }

    /// How a finished game compares with the player's best from its start, or else on its board.
    pub fn record_news(&self, game: &PegGame) -> Option<Text> {
        let finish = finish_of(game.session());
        if let Some(best) =
            self.fewest_moves.as_ref().filter(|best| finish.is_perfect && best.moves < finish.moves)
        {
            return Some(text::peg_your_best(best.moves));
        }
        let record = self.board_record?;
        Some(if game.counts() && record == finish { text::peg_record_set() } else { record_words(record) })
    }
}
