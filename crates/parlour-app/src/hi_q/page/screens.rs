//! Which screen and dialog are in front, and what the coach is set to do for each.

use super::HiQPage;
use crate::Context;
use crate::coaching::{Assistance, Coached};
use crate::hi_q::walkthrough::Script;
use crate::hi_q::{Browse, Dialog, EarlierResults, HiQ, Kind, Picker, Setups, Subject, Walkthrough};
use crate::session::{AnySession, Session};
use crate::text;

impl HiQPage {
    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.run_clock_if_in_sight();
    }

    /// The clock and the demonstration wait while the game is out of sight.
    fn run_clock_if_in_sight(&mut self) {
        let is_in_sight =
            self.dialog.is_none() && self.setups.shown().is_none() && self.walkthrough.is_none();
        if !is_in_sight {
            self.play.coaching_mut().pause_demonstration();
        }
        let session = self.play.session_mut();
        session.run_clock(is_in_sight && session.is_underway());
    }

    pub(super) fn would_forfeit(&self, cx: &Context, assistance: Assistance) -> bool {
        self.play.game().counts() && self.play.can_ask(cx, assistance)
    }

    pub(super) fn open_editor(&mut self, cx: &mut Context) {
        let position = *self.play.game().session().game();
        self.change_setup(|setups| setups.open_editor(cx, position));
    }

    pub(super) fn choose_hole(&mut self, cx: &mut Context, start: HiQ) {
        self.play.load_solutions(cx);
        self.change_setup(|setups| setups.choose_hole(start));
    }

    pub(super) fn open_walkthrough(&mut self, cx: &mut Context, subject: Subject, place: usize) {
        if !self.play.may_see(subject) {
            return;
        }
        if !subject.is_help() {
            self.course.load(cx);
        }
        self.setups.close();
        self.walkthrough = Some(Walkthrough::new(subject, place, *self.play.session().game()));
        self.set_dialog(None);
    }

    /// Gives the walkthrough what has been found out, or closes it if there is nothing to show.
    fn follow_walkthrough(&mut self, cx: &mut Context) {
        let Some(shown) = self.walkthrough.as_mut().filter(|shown| !shown.is_complete()) else { return };
        let script = Script::of(shown.subject(), &self.play, &self.course);
        if shown.subject().is_help() && !shown.has_slides() && !script.slides.is_empty() {
            self.play.note_explanation(cx);
        }
        if !shown.follow(cx, script) {
            self.walkthrough = None;
            self.run_clock_if_in_sight();
        }
    }

    pub(super) fn change_setup(&mut self, change: impl FnOnce(&mut Setups)) {
        change(&mut self.setups);
        self.walkthrough = None;
        self.set_dialog(None);
    }

    pub(super) fn follow_message(&mut self, cx: &mut Context) {
        self.follow_walkthrough(cx);
        if self.setups.shown().is_some() {
            self.play.stand_by(cx, self.setups.editor().and_then(|editor| editor.start().ok()));
        } else if let Some(shown) = &mut self.walkthrough {
            if self.dialog.is_some() {
                shown.browse(cx, Browse::Pause);
            }
            self.play.research(cx, shown.subject());
        } else {
            let round = self.play.session().round();
            let taught_jump = self.course_place().and_then(|place| self.course.next_jump(place, round));
            self.play.consult_coach(cx, taught_jump);
        }
        self.earlier_results.record_par(cx, self.play.coach().par());
    }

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

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.setups.refresh(cx);
        self.earlier_results = EarlierResults::read(cx, self.play.game());
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            *picker = Picker::read(cx, picker.section);
        }
    }
}
