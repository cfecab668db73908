//! What the shared coach needs to know of a puzzle, and how its help shows on the board.

use parlour_core::gem_puzzle::{GemPuzzle, Swap};

use super::PuzzlePlay;
use crate::coaching::{Coached, Coaching};
use crate::input::Cursor;
use crate::match_three::puzzles::findings::Finding;
use crate::match_three::puzzles::{PuzzleSession, steps};
use crate::{Context, Effect, Text, text};

impl PuzzlePlay {
    fn go_back(&mut self, cx: &mut Context, swap_count: usize) {
        let (left, was_finished) = (*self.session().game(), self.is_finished());
        self.play.session.go_to(cx, swap_count);
        self.play.cut_to(cx, steps::going_back(cx.pace(), &left, &self.play.session));
        if was_finished {
            cx.effect(Effect::Focus(Cursor::GRID_ID));
        }
        let gems_left = text::gems_left(self.session().game().gem_count());
        cx.say(text::sentences([text::gems_back_before(swap_count + 1), gems_left]));
    }
}

impl Coached for PuzzlePlay {
    type Rules = GemPuzzle;

    fn session(&self) -> &PuzzleSession {
        &self.play.session
    }

    fn session_mut(&mut self) -> &mut PuzzleSession {
        &mut self.play.session
    }

    fn coaching(&self) -> &Coaching {
        &self.coaching
    }

    fn coaching_mut(&mut self) -> &mut Coaching {
        &mut self.coaching
    }

    fn has_coach(&self) -> bool {
        self.has_worker && !self.is_impossible()
    }

    /// The coach keeps quiet while gems are moving.
    fn best_move(&self) -> Option<Swap> {
        match self.findings.now()? {
            Finding::Clearable(_, first) if !self.is_busy() => first,
            _ => None,
        }
    }

    fn is_hopeless(&self) -> bool {
        self.findings.now() == Some(Finding::Lost) && !self.is_busy()
    }

    fn has_slipped(&self) -> bool {
        let is_lost = self.findings.of(&self.figures().judged) == Some(Finding::Lost);
        is_lost && matches!(self.findings.at_start(), Some(Finding::Clearable(..)))
    }

    fn last_winning(&self) -> Option<usize> {
        self.findings.last_clearable()
    }

    fn loss(&self) -> Option<Text> {
        let before = self.session().round().place().checked_sub(1).filter(|_| !self.is_busy())?;
        match (self.findings.of(&self.session().round().game_at(before))?, self.findings.now()?) {
            (Finding::Clearable(..), Finding::Lost) => Some(text::gems_swap_lost_it()),
            (Finding::Clearable(earlier, _), Finding::Clearable(now, _)) if now >= earlier => {
                Some(text::sentences([text::gems_swap_was_slow(), text::gems_coach_swaps(now)]))
            }
            _ => None,
        }
    }

    /// This is help even after "Restart", which leaves the earlier swaps for Redo.
    fn make_move(&mut self, cx: &mut Context, swap: Swap) {
        self.play.session.mark_assisted(cx);
        self.play.cut_to(cx, Vec::new());
        self.play.commit(cx, swap).ok();
    }

    fn take_back(&mut self, cx: &mut Context) {
        self.go_back(cx, self.session().round().place() - 1);
    }

    fn return_to(&mut self, cx: &mut Context, swap_count: usize) {
        self.go_back(cx, swap_count);
    }

    fn show_hint(&mut self, cx: &mut Context, swap: Swap) {
        self.hint = Some(swap);
        self.tell(cx, text::GemsHint { from: swap.from.to_string(), to: swap.to.to_string() }.text());
        // Only screen readers know the cells by name.
        self.status = Some(text::gems_hint_shown());
    }

    fn tell(&mut self, cx: &mut Context, words: Text) {
        self.play.forget_refusal();
        self.status = Some(words.clone());
        cx.say(words);
    }

    fn follow_position(&mut self, _: &mut Context) {
        (self.hint, self.status) = (None, None);
        self.findings.follow(self.play.session.round());
    }
}
