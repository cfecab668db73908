//! What the computer does at the table: its replies and its hints.

use parlour_core::connect_four::{Column, Level};

use super::clue::Clue;
use super::{Table, TableEvent};
use crate::connect_four::engine::Engine;
use crate::connect_four::kind::computer::{self, PERFECT};
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Context, Text, text};

impl Table {
    /// Asks for whatever the position needs, and plays a reply or shows a hint as soon as it can.
    pub(crate) fn consult(&mut self, cx: &mut Context, engine: &mut Engine) -> Option<TableEvent> {
        let has_computer = self.goal.is_some() || self.level().is_some();
        if has_computer { parlour_extras::run(|| self.consult_computer(cx, engine)) } else { None }
    }

    fn consult_computer(&mut self, cx: &mut Context, engine: &mut Engine) -> Option<TableEvent> {
        self.replace_perfect_if_it_would_guess(cx, engine);
        if self.awaits_guard() {
            return self.consult_guard(cx, engine);
        }
        if self.awaits_computer() && !self.session.has_conflict() {
            self.turn.reply = self.turn.reply.or_else(|| self.find_reply(cx, engine));
            if let Some(column) = self.turn.reply.filter(|_| !self.board.is_moving()) {
                self.drop_token(cx, column);
            }
        }
        self.refute(cx, engine);
        if self.awaits_computer() || self.is_finished() {
            return None;
        }
        if !self.turn.awaits_hint {
            self.think_ahead(cx, engine);
            return None;
        }
        let (column, answer) = self.find_hint(cx, engine)?;
        Some(self.give_hint(cx, column, answer))
    }

    /// The first hint says where to look, and only a second names the column with `answer`.
    pub(super) fn give_hint(&mut self, cx: &mut Context, column: Column, answer: Text) -> TableEvent {
        self.take_back_wrong_move(cx);
        if !self.turn.lit.is_empty() {
            return self.point_out(cx, column, answer);
        }
        let Clue { lit, words } = Clue::of(self.session.game(), column);
        self.turn.lit = lit;
        self.help(cx, words)
    }

    pub(super) fn point_out(&mut self, cx: &mut Context, column: Column, words: Text) -> TableEvent {
        self.turn.hint = Some(column);
        self.board.point_at(column);
        self.help(cx, words)
    }

    fn help(&mut self, cx: &mut Context, words: Text) -> TableEvent {
        self.turn.awaits_hint = false;
        self.session.mark_assisted(cx);
        cx.sound(Sound::Hint);
        self.tell(cx, words);
        TableEvent::Hinted
    }

    fn find_reply(&self, cx: &mut Context, engine: &mut Engine) -> Option<Column> {
        match &self.goal {
            Some(goal) => goal.reply(self.session.round()),
            None => engine.reply(
                cx,
                self.session.round(),
                Level::ALL[usize::from(self.level()?) - 1],
                self.turn.seed,
            ),
        }
    }

    fn find_hint(&self, cx: &mut Context, engine: &mut Engine) -> Option<(Column, Text)> {
        let round = self.session.round();
        if let Some(goal) = &self.goal {
            return goal.hint(round).map(|column| (column, text::c4_hint_answer(column.letter())));
        }
        engine.analyse(cx, &[round]);
        if let Some((column, verdict)) = engine.results(round).best() {
            Some((column, text::C4HintBest { column: column.letter(), result: verdict }.text()))
        } else if engine.can_solve(round) {
            None
        } else {
            let column = Level::Expert.quick_reply(round.game(), self.turn.seed.into())?;
            Some((column, text::c4_hint_guess(column.letter())))
        }
    }

    /// Searches while the player is thinking. The weaker levels do not, as they would gain nothing and it
    /// drains a phone's battery.
    fn think_ahead(&self, cx: &mut Context, engine: &mut Engine) {
        let Some(level) = self.level() else { return };
        engine.warm_up(cx);
        if level == PERFECT { engine.analyse(cx, &[self.session.round()]) } else { engine.rest(cx) }
    }

    /// Without exact answers the computer plays as Expert does, so the game is shown and recorded as Expert's.
    fn replace_perfect_if_it_would_guess(&mut self, cx: &mut Context, engine: &Engine) {
        if !self.session.is_over()
            && !engine.can_solve(self.session.round())
            && let Some(mode) = computer::with_expert_for_perfect(self.session.mode())
        {
            self.session.correct_mode(cx, mode);
            engine.say_what_is_missing(cx);
        }
    }
}
