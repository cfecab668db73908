//! Puts another game on the board: at once, or when the worker has made its puzzle.

use super::HiQPage;
use crate::coaching::Coached;
use crate::hi_q::{EarlierResults, HiQ, Kind, PuzzleGrade, Section, Setups, Subject, starts};
use crate::session::Session;
use crate::{Context, Page, text};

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

    pub(super) fn begin_course_puzzle(&mut self, cx: &mut Context, number: usize) {
        if let Some((place, start)) = self.course.start(number) {
            self.replace_game(cx, &|cx, _| starts::course(cx, &place, start));
            self.open_walkthrough(cx, Subject::Introduction, 0);
        }
    }

    /// Where there is no next puzzle, the course's list shows why.
    pub(super) fn follow_course(&mut self, cx: &mut Context) {
        let is_loading = self.course.puzzles().is_empty() && !self.course.has_failed();
        if self.awaits_course && !is_loading {
            self.awaits_course = false;
            match self.course.first_unsolved() {
                Some(number) => self.begin_course_puzzle(cx, number),
                None => self.show_dialog(cx, Some(Section::Learn.name())),
            }
        }
    }

    /// Begins the awaited puzzle once it is made.
    pub(super) fn follow_puzzle(&mut self, cx: &mut Context) {
        let Some(awaited) = self.puzzles.awaited else { return };
        let coach = self.play.coach();
        // A page with no worker makes the puzzle itself.
        let made_here = || (!coach.is_available()).then(|| awaited.recipe.make());
        match coach.made_puzzle(awaited.recipe).or_else(made_here) {
            // Like any link's game, a day's is not stored before its first move.
            Some(start) if awaited.date.is_some() => {
                let (session, dialog) = (starts::puzzle(cx, awaited, start), self.dialog.take());
                self.present(cx, session);
                self.set_dialog(dialog);
            }
            Some(start) => self.replace_game(cx, &|cx, _| starts::puzzle(cx, awaited, start)),
            None => {}
        }
    }
}
