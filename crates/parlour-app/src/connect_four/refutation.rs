//! A wrong move and its answer, played on a copy of the game that is then thrown away.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Column, Outcome};

use super::GameRound;
use super::board::Board;
use super::playback::{Playback, branch};
use super::words::colour_key;
use crate::{Context, Text, Timer, text};

/// How long the last position stays before it may be taken back unasked.
const LINGER_MS: u32 = 1500;

pub struct Refutation {
    pub round: GameRound,
    /// The cells to light once the answer has been played.
    lit: Vec<Cell>,
    playback: Playback,
    linger: Option<Timer>,
}

impl Refutation {
    /// Drops the wrong token at once. `answer` starts with the opponent's move.
    pub(super) fn start(
        cx: &mut Context,
        board: &mut Board,
        position: &GameRound,
        wrong: Column,
        answer: &[Column],
    ) -> Self {
        let mut round = branch(position, &[&[wrong], answer].concat());
        round.redo();
        board.drop_last_token(cx, &round, false);
        let playback = Playback::start(cx, round.history().len());
        Self { round, lit: Vec::new(), playback, linger: None }
    }

    pub(super) fn light(&mut self, cells: Vec<Cell>) {
        self.lit = cells;
    }

    pub(crate) fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    pub(super) fn lit(&self) -> Vec<Cell> {
        if self.is_running() { Vec::new() } else { self.lit.clone() }
    }

    /// Plays on. Returns true once, when the player has had time to see the end.
    pub(super) fn wake(&mut self, cx: &mut Context, board: &mut Board) -> bool {
        if self.playback.advance(cx, &mut self.round, board) && !self.is_running() {
            self.linger = Some(cx.after(LINGER_MS));
        }
        cx.take_due(&mut self.linger)
    }

    /// Such as "Black answers in column C.", or nothing if there is no answer. Call it before the first `wake`.
    pub(super) fn words(&self) -> Option<Text> {
        let (history, opponent) = (self.round.history(), self.round.game().to_move());
        let answer = &history[self.round.place()..];
        let is_won = self.round.game_at(history.len()).outcome() == Some(Outcome::Win(opponent));
        let tokens_to_win = if is_won { answer.len().div_ceil(2) } else { 0 };
        Some(text::c4_answered(colour_key(opponent), tokens_to_win, answer.first()?.letter()))
    }
}
