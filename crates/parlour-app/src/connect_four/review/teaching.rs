//! Which question or lesson the review shows next.

use parlour_core::Game;
use parlour_core::connect_four::{Column, Outcome};

use super::coaching::{CoachScene, SceneKind};
use super::engine_line::LineSubject;
use super::quiz::{self, Quiz};
use super::{Activity, Card, Review};
use crate::connect_four::slips::GameSlip;
use crate::sound::Sound;
use crate::{Context, text};

impl Review {
    /// In a finished game, the last slip of the one player at this screen, or else of the loser.
    pub(super) fn find_slip(&mut self) {
        let game = &self.variation.game;
        let player = self.seats.lone_player().or(game.loser());
        let is_over = game.round.game_at(game.moves().end).outcome().is_some();
        self.slip = is_over.then(|| GameSlip::last(&game.round, game.moves().start, player)).flatten();
    }

    pub(super) fn is_won_by_player(&self) -> bool {
        let game = &self.variation.game;
        let outcome = game.round.game_at(game.moves().end).outcome();
        self.seats.lone_player().is_some_and(|player| outcome == Some(Outcome::Win(player)))
    }

    /// A winner sees the move that won, and anyone else their last slip, or failing that what decided the game.
    pub(super) fn open(&mut self, cx: &mut Context) {
        let has_slip = self.slip.is_some() && !self.is_won_by_player();
        if !self.coach(cx, if has_slip { SceneKind::Slip } else { SceneKind::Decision }) {
            self.activity = Activity::Searching { asks: true };
        }
    }

    /// Returns whether the game has such a scene.
    pub(super) fn coach(&mut self, cx: &mut Context, scene: SceneKind) -> bool {
        let begun = match scene {
            SceneKind::Decision => CoachScene::of_decision(cx, &self.variation.game, &self.movers),
            _ => self.slip.as_ref().and_then(|slip| CoachScene::of_slip(cx, scene, slip, &self.movers)),
        };
        let Some((coaching, round)) = begun else { return false };
        self.has_shown_slip |= scene == SceneKind::Slip;
        self.variation.line.round = round;
        self.begin(cx, Activity::Coaching(coaching));
        true
    }

    /// Asks about the slip, or else about the move on which the game turned.
    pub(super) fn ask_for_better_move(&mut self, cx: &mut Context) {
        if !self.coach(cx, SceneKind::Question)
            && let Some(move_index) = quiz::mistake_to_ask(&self.variation.game, &self.seats).move_index()
        {
            self.ask(cx, move_index);
        }
    }

    pub(super) fn ask(&mut self, cx: &mut Context, move_index: usize) {
        self.variation.return_to_game();
        self.variation.line.round.go_to(move_index);
        self.begin(cx, Activity::Asking(Quiz::new(&self.variation.game, &self.movers, move_index)));
    }

    /// The player's own move comes first, and then the better one.
    pub(super) fn show_answer(&mut self, cx: &mut Context) {
        let Some(found) = &self.slip else { return };
        // Of the moves that mend the slip, one that also keeps the exact result is the best to learn.
        let results = self.variation.game.results_before(found.move_index());
        let keeps_result = |column: &&Column| results.keeps_result(**column) == Some(true);
        let better = *found.slip.better.iter().find(keeps_result).unwrap_or(&found.slip.better[0]);
        self.coach(cx, if self.has_shown_slip { SceneKind::Better(better) } else { SceneKind::Slip });
    }

    pub(super) fn guess(&mut self, cx: &mut Context, column: Column) {
        if self.variation.line.round.game().landing(column).is_none() {
            cx.sound(Sound::Refuse);
            return cx.say(text::c4_column_full(column.letter()));
        }
        let is_right = match &self.activity {
            Activity::Asking(quiz) => self.answer_quiz(cx, quiz.move_index, column),
            _ => {
                self.coach(cx, SceneKind::Guess(column))
                    && self.coaching().is_some_and(|shown| !shown.is_wrong)
            }
        };
        cx.sound(if is_right { Sound::RightAnswer } else { Sound::Refuse });
    }

    /// A right guess stays for a moment before the real move is explained. A wrong one is explained itself.
    fn answer_quiz(&mut self, cx: &mut Context, move_index: usize, guess: Column) -> bool {
        let game = &self.variation.game;
        let praise = quiz::praise(game, move_index, guess);
        let is_right = praise.is_some();
        self.activity = if is_right {
            let subject = LineSubject::mistake(game, &self.movers, move_index, praise);
            if self.variation.line.round.play(guess).is_ok() {
                self.board.drop_last_token(cx, &self.variation.line.round, false);
            }
            Activity::Preparing { subject, pause: Some(cx.after(cx.pace().banner)) }
        } else {
            Activity::Preparing { subject: LineSubject::wrong_guess(game, move_index, guess), pause: None }
        };
        is_right
    }

    fn begin(&mut self, cx: &mut Context, activity: Activity) {
        self.activity = activity;
        self.board.stop(cx);
        let Card { heading, words, .. } = Card::of(self);
        cx.say(text::commas([heading, words]));
    }
}
