//! Puts another game on the board: at once, or when the worker has made its puzzle.

use super::HiQPage;
use crate::coaching::Coached;
use crate::hi_q::{EarlierResults, HiQ, Kind, PuzzleGrade, Setups, starts};
use crate::notices::NoticeKind;
use crate::session::Session;
use crate::{Context, text};

impl HiQPage {
    pub(super) fn replace_game(
        &mut self,
        cx: &mut Context,
        begin: &dyn Fn(&mut Context, &Session<HiQ>) -> Session<HiQ>,
    ) {
        let is_drawn = *self.play.game().kind() == Kind::Own;
        let replaced = self.play.session_mut();
        // Any other start without a move can be chosen again in the picker.
        if is_drawn || replaced.is_from_link() {
            replaced.keep_for_return(cx);
        }
        let mut session = begin(cx, replaced);
        session.save(cx);
        self.present(cx, session);
        cx.say(text::peg_new_game(self.play.game().pegs().count()));
    }

    pub(super) fn present(&mut self, cx: &mut Context, session: Session<HiQ>) {
        self.play.present(cx, session);
        self.earlier_results = EarlierResults::read(cx, self.play.game());
        self.change_setup(Setups::close);
        if matches!(self.play.game().kind(), Kind::Course(_)) {
            self.course.load(cx);
        }
    }

    pub(super) fn await_puzzle(&mut self, cx: &mut Context, grade: PuzzleGrade) {
        self.change_setup(Setups::close);
        self.puzzles.await_random(cx, grade);
        self.run_clock_if_in_sight();
    }

    /// Begins the awaited puzzle once it is made, or gives it up if there is no worker to make it.
    pub(super) fn follow_puzzle(&mut self, cx: &mut Context) {
        let Some(awaited) = self.puzzles.awaited else { return };
        match self.play.coach().made_puzzle(awaited.recipe) {
            // Like any link's game, a day's is not stored before its first move.
            Some(start) if awaited.date.is_some() => {
                let (session, dialog) = (starts::puzzle(cx, awaited, start), self.dialog.take());
                self.present(cx, session);
                self.set_dialog(dialog);
            }
            Some(start) => self.replace_game(cx, &|cx, _| starts::puzzle(cx, awaited, start)),
            None if self.play.coach().is_available() => {}
            None => {
                cx.notices.show(NoticeKind::Solver, text::peg_no_puzzles());
                self.change_setup(Setups::close);
            }
        }
    }
}
