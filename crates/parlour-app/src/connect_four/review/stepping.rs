//! Moves through the line on the board, and plays the columns that the player chooses.

use parlour_core::connect_four::{Column, Refusal};

use super::engine_line::LineSubject;
use super::{Activity, CoachScene, EngineLine, Review, SceneKind, comments};
use crate::connect_four::engine::Engine;
use crate::sound::Sound;
use crate::{Context, Text, text};

impl Review {
    pub(super) fn choose(&mut self, cx: &mut Context, engine: &mut Engine, column: Column) {
        match &self.activity {
            Activity::Asking(_) | Activity::Coaching(CoachScene { scene: SceneKind::Question, .. }) => {
                self.guess(cx, column)
            }
            // A press that was meant to hurry a line along must not replace it.
            Activity::Preparing { .. } | Activity::Showing(_) | Activity::Coaching(_) if self.is_busy() => {}
            // As in a puzzle, any press takes a wrong move back.
            Activity::Coaching(CoachScene { is_wrong: true, .. })
            | Activity::Showing(EngineLine { subject: LineSubject { is_guess: true, .. }, .. }) => {
                self.ask_for_better_move(cx)
            }
            _ => return self.try_column(cx, engine, column),
        }
        self.consult(cx, engine);
    }

    fn try_column(&mut self, cx: &mut Context, engine: &mut Engine, column: Column) {
        let is_next = self.variation.line.column(self.variation.line.round.place()) == Some(column);
        if is_next && self.coaching().is_none() {
            return self.go_to(cx, engine, self.variation.line.moves_shown() + 1);
        }
        match self.variation.play(column, self.is_analysis_board()) {
            Ok(()) => {
                if self.slip.is_none() {
                    self.find_slip();
                }
                self.activity = Activity::Exploring;
                self.show_position(cx, engine);
                self.board.drop_last_token(cx, &self.variation.line.round, false);
            }
            Err(Refusal::ColumnFull(_)) => self.refuse(cx, text::c4_not_dropped_full(column.letter())),
            Err(_) => self.refuse(cx, text::c4_not_dropped_over()),
        }
    }

    pub(super) fn refuse(&mut self, cx: &mut Context, cause: Text) {
        cx.sound(Sound::Refuse);
        cx.say(cause.clone());
        self.activity = Activity::Refused(cause);
    }

    pub(super) fn go_to_game(&mut self, cx: &mut Context, engine: &mut Engine, moves_shown: usize) {
        self.variation.return_to_game();
        self.activity = Activity::Exploring;
        self.go_to(cx, engine, moves_shown);
    }

    pub(super) fn go_to(&mut self, cx: &mut Context, engine: &mut Engine, moves_shown: usize) {
        let (shown_before, _) = self.steps();
        if self.coaching().is_some() {
            self.variation.return_to_game();
        }
        self.variation.line.round.go_to(self.variation.line.moves().start.saturating_add(moves_shown));
        match &mut self.activity {
            Activity::Showing(shown) if self.variation.line.round.place() >= shown.start => {
                shown.playback.stop()
            }
            _ => self.activity = Activity::Exploring,
        }
        self.show_position(cx, engine);
        if self.variation.line.moves_shown() == shown_before + 1 {
            self.board.drop_last_token(cx, &self.variation.line.round, false);
        }
    }

    fn show_position(&mut self, cx: &mut Context, engine: &mut Engine) {
        self.board.stop(cx);
        self.consult(cx, engine);
        cx.say(text::sentences(
            [comments::last_move(&self.variation.line, &self.movers)]
                .into_iter()
                .chain(comments::outlook(&self.variation.line)),
        ));
    }
}
