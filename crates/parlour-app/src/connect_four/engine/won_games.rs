//! What "Beat Perfect" asks the solver. Both questions need the book.

use parlour_core::connect_four::Column;

use super::Engine;
use super::solver::{Answer, Question};
use crate::Context;
use crate::connect_four::GameRound;

impl Engine {
    /// The opening move that wins and leaves least to remember, or `None` while it is being worked out.
    pub(crate) fn recall(&mut self, cx: &mut Context, position: &GameRound) -> Option<Column> {
        let question = Question::Recall(position.to_link());
        self.work_on(cx, vec![question.clone()]);
        let Answer::Reply(index) = self.analyst.answer(&question)? else { return None };
        Column::new(*index)
    }

    /// The moves that lead to a position which red wins, or `None` while they are being played.
    pub(crate) fn won_position(
        &mut self,
        cx: &mut Context,
        seed: u32,
        tokens_left: usize,
    ) -> Option<Vec<Column>> {
        let question = Question::WonPosition { seed, tokens_left };
        self.work_on(cx, vec![question.clone()]);
        let Answer::Lines(lines) = self.analyst.answer(&question)? else { return None };
        Some(lines.best())
    }
}
