//! Which screen and dialog are in front, and what the coach is set to do for each.

use super::HiQPage;
use crate::coaching::{Assistance, Coached};
use crate::hi_q::walkthrough::Script;
use crate::hi_q::{Browse, Dialog, EarlierResults, HiQ, Picker, Section, Setups, Subject, Walkthrough};
use crate::session::AnySession;
use crate::{Context, Page};

impl HiQPage {
    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.run_clock_if_in_sight();
    }

    /// The dialog of this name, if it is among the extras and the screen has it.
    pub(super) fn prepare_dialog(&mut self, cx: &mut Context, name: &str) -> Option<Dialog> {
        match name {
            Dialog::PAR => Some(Dialog::Par),
            Dialog::PRINTED_PLAN => {
                self.course.load(cx);
                Some(Dialog::PrintedPlan)
            }
            Dialog::TOP_TEN => self.top_ten().map(|_| Dialog::TopTen),
            Dialog::TEMPLATES => self.setups.editor().map(|_| Dialog::Templates),
            _ => {
                let section = Section::ALL.into_iter().find(|section| name == section.name())?;
                // Both files are small, and no section should have to wait when the player turns to it.
                self.course.load(cx);
                self.play.load_solutions(cx);
                Some(Dialog::Picker(Picker::read(cx, section)))
            }
        }
    }

    /// The clock and the demonstration wait while the game is out of sight.
    pub(super) fn run_clock_if_in_sight(&mut self) {
        let is_in_sight = self.dialog.is_none()
            && self.setups.shown().is_none()
            && self.walkthrough.is_none()
            && !self.awaits_puzzle();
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
        parlour_extras::run(|| self.change_setup(|setups| setups.open_editor(cx, position)));
    }

    pub(super) fn choose_hole(&mut self, cx: &mut Context, start: HiQ) {
        self.play.load_solutions(cx);
        parlour_extras::run(|| self.change_setup(|setups| setups.choose_hole(start)));
    }

    pub(super) fn open_walkthrough(&mut self, cx: &mut Context, subject: Subject, place: usize) {
        if !self.play.may_see(subject) {
            return;
        }
        if !subject.is_help() {
            self.course.load(cx);
        }
        self.change_setup(Setups::close);
        let position = *self.play.session().game();
        self.walkthrough = Some(parlour_extras::run(|| Walkthrough::new(subject, place, position)));
        self.run_clock_if_in_sight();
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
        (self.walkthrough, self.puzzles.awaited, self.awaits_course) = (None, None, false);
        self.set_dialog(None);
    }

    pub(super) fn follow_message(&mut self, cx: &mut Context) {
        self.follow_puzzle(cx);
        self.follow_course(cx);
        if self.walkthrough.is_some() {
            parlour_extras::run(|| self.follow_walkthrough(cx));
        }
        if let Some(awaited) = self.puzzles.awaited {
            self.play.make_puzzle(cx, awaited.recipe);
        } else if self.setups.shown().is_some() {
            let edited = self.setups.editor().and_then(|_| self.setups.position());
            parlour_extras::run(|| self.play.judge_setup(cx, edited));
        } else if let Some(shown) = &mut self.walkthrough {
            if self.dialog.is_some() {
                parlour_extras::run(|| shown.browse(cx, Browse::Pause));
            }
            self.play.research(cx, shown.subject());
        } else {
            let round = self.play.session().round();
            let taught_jump = self
                .course_place()
                .and_then(|place| parlour_extras::run(|| self.course.next_jump(place, round)));
            let is_list_open =
                matches!(self.dialog, Some(Dialog::Picker(Picker { section: Section::Puzzles, .. })));
            let puzzles = self.puzzles.within_reach(cx, is_list_open, self.play.game().kind());
            self.play.consult_coach(cx, taught_jump, &puzzles);
        }
        self.earlier_results.record_par(cx, self.play.coach().par());
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.setups.refresh(cx);
        self.earlier_results = EarlierResults::read(cx, self.play.game());
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            *picker = parlour_extras::run(|| Picker::read(cx, picker.section));
        }
    }
}
