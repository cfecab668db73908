//! A wrong move and its answer, played on a copy of the game that is then thrown away.

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Column, Outcome, Slip, SlipKind};

use super::Goal;
use crate::connect_four::GameRound;
use crate::connect_four::board::BoardControl;
use crate::connect_four::demonstration::Demonstration;
use crate::connect_four::engine::{Engine, ThreatPattern};
use crate::{Context, Text, Timer, text};

/// How long the last position stays before it may be taken back unasked.
const LINGER_MS: u32 = 1500;
/// A refutation of at most this many tokens, the wrong one included, is played to its end.
const SHORT_LINE: usize = 6;

pub(super) struct Refutation {
    pub shown: Demonstration,
    linger: Option<Timer>,
}

impl Refutation {
    /// Drops the wrong token, and returns the words for it. There is none while the engine looks for the answer.
    pub(super) fn start(
        cx: &mut Context,
        engine: &mut Engine,
        board: &mut BoardControl,
        goal: &Goal,
        position: &GameRound,
        wrong: Column,
    ) -> Option<(Self, Text)> {
        if let Some(own) = goal.explanation(wrong) {
            return Some((Self::play(cx, board, position, &own.moves, own.lit.clone()), own.words.clone()));
        }
        let own_answer = goal.refutation(position, wrong).map(|answer| (answer, None));
        let (answer, pattern) = match own_answer.or_else(|| answer_in_sight(position, wrong)) {
            Some(answer) => answer,
            // Without the engine, the wrong token stands alone.
            None if !engine.can_solve(position) => (Vec::new(), None),
            None => engines_answer(cx, engine, position, wrong)?,
        };
        let lit = pattern.as_ref().map(ThreatPattern::cells).unwrap_or_default();
        let refutation = Self::play(cx, board, position, &[vec![wrong], answer].concat(), lit);
        let reason = pattern.as_ref().map(ThreatPattern::sentence).or_else(|| refutation.answer_words());
        Some((refutation, text::sentences([goal.objection(position, wrong)].into_iter().chain(reason))))
    }

    /// Drops the first token of `line`, which is the wrong one. The others follow by themselves.
    pub(super) fn play(
        cx: &mut Context,
        board: &mut BoardControl,
        position: &GameRound,
        line: &[Column],
        lit: Vec<Cell>,
    ) -> Self {
        Self { shown: Demonstration::of_wrong_move(cx, board, position, line, lit), linger: None }
    }

    /// Plays on. Returns true once, when the player has had time to see the end.
    pub(super) fn wake(&mut self, cx: &mut Context, board: &mut BoardControl) -> bool {
        if self.shown.advance(cx, board) && !self.shown.is_running() {
            self.linger = Some(cx.after(LINGER_MS));
        }
        cx.take_due(&mut self.linger)
    }

    /// Such as "Black answers in column C.", or nothing if there is no answer.
    fn answer_words(&self) -> Option<Text> {
        let round = &self.shown.round;
        let (history, opponent) = (round.history(), round.game().to_move());
        let answer = &history[round.place()..];
        let is_won = round.game_at(history.len()).outcome() == Some(Outcome::Win(opponent));
        let tokens_to_win = if is_won { answer.len().div_ceil(2) } else { 0 };
        Some(
            text::C4Answered { colour: opponent, tokens: tokens_to_win, column: answer.first()?.letter() }
                .text(),
        )
    }
}

/// The forced four that `wrong` allows, if it is near enough to see.
fn answer_in_sight(position: &GameRound, wrong: Column) -> Option<(Vec<Column>, Option<ThreatPattern>)> {
    let line = Slip::of(position.game(), wrong).filter(|slip| slip.kind == SlipKind::Allowed)?.line;
    Some((line.moves[1..].to_vec(), Some(ThreatPattern::of(&line.reason))))
}

/// The moves that follow `wrong`, as far as it takes to show why, and the pattern that they make.
fn engines_answer(
    cx: &mut Context,
    engine: &mut Engine,
    position: &GameRound,
    wrong: Column,
) -> Option<(Vec<Column>, Option<ThreatPattern>)> {
    let lines = engine.lines(cx, position, Some(wrong))?;
    let played = lines.played();
    // A pattern of the player's own would give the right move away.
    let pattern = lines.pattern.filter(|pattern| pattern.owner() != position.game().to_move());
    let length = match &pattern {
        Some(_) if played.len() <= SHORT_LINE => played.len(),
        Some(pattern) => pattern.shows_after.max(1),
        None => 2,
    };
    Some((played.into_iter().take(length).skip(1).collect(), pattern))
}
