//! Play in a won position, in which the engine judges each move before it is taken.

use parlour_core::Game;
use parlour_core::connect_four::{Column, Repertoire, Verdict};

use super::lost_win;
use super::refutation::Refutation;
use super::{Table, TableEvent};
use crate::connect_four::GameRound;
use crate::connect_four::board::is_block;
use crate::connect_four::demonstration::Explanation;
use crate::connect_four::engine::Engine;
use crate::sound::Sound;
use crate::{Context, Text, text};

/// Stops any move that lets the win go.
#[derive(Clone, Copy)]
pub struct WinGuard {
    /// How many tokens are on the board when it is enough, if that is before the game's end.
    pub until: Option<usize>,
    /// Whether a winning move is stopped too, unless it is the repertoire's.
    pub drills_opening: bool,
}

impl WinGuard {
    pub(crate) fn is_met(self, round: &GameRound) -> bool {
        round.game().outcome().is_some() || self.until.is_some_and(|until| round.place() >= until)
    }
}

impl Table {
    /// Whether the guard has a question for the engine, which takes only one at a time.
    pub(super) fn awaits_guard(&self) -> bool {
        let wants_opening_move = self.turn.awaits_hint && self.session.round().place() < Repertoire::TOKENS;
        self.kind().guard().is_some()
            && (self.turn.unjudged.or(self.turn.wrong_move).is_some() || wants_opening_move)
    }

    pub(super) fn consult_guard(&mut self, cx: &mut Context, engine: &mut Engine) -> Option<TableEvent> {
        if let Some(column) = self.turn.unjudged {
            return self.judge(cx, engine, column);
        }
        if let Some(wrong) = self.turn.wrong_move {
            self.show_lost_win(cx, engine, wrong);
            return None;
        }
        let column = engine.recall(cx, self.session.round())?;
        let words = opening_hint(self.session.round(), column);
        // A move that is drilled is there to be remembered, and not to be worked out.
        if self.kind().guard()?.drills_opening {
            self.take_back_wrong_move(cx);
            return Some(self.point_out(cx, column, words));
        }
        Some(self.give_hint(cx, column, words))
    }

    fn judge(&mut self, cx: &mut Context, engine: &mut Engine, column: Column) -> Option<TableEvent> {
        let round = self.session.round();
        // Drilled moves come straight from the book, so they are asked for first.
        let drilled =
            if self.kind().guard()?.drills_opening { Some(engine.recall(cx, round)?) } else { None };
        let keeps_win = drilled == Some(column) || {
            engine.analyse(cx, &[round]);
            let results = engine.results(round);
            matches!(results.verdict(column), Some(Verdict::Wins(_))) || results.keeps_result(column)?
        };
        self.turn.unjudged = None;
        if !keeps_win {
            cx.sound(Sound::Refuse);
            (self.turn.wrong_move, self.turn.hint, self.remark) = (Some(column), None, Text::default());
            self.show_lost_win(cx, engine, column);
            return Some(TableEvent::WrongMove);
        }
        if let Some(simpler) = drilled.filter(|&drilled| drilled != column) {
            let words = text::C4PerfectWinsToo { column: column.letter(), simpler: simpler.letter() }.text();
            return Some(self.point_out(cx, simpler, words));
        }
        self.drop_token(cx, column);
        self.consult(cx, engine)
    }

    fn show_lost_win(&mut self, cx: &mut Context, engine: &mut Engine, wrong: Column) {
        let position = self.session.round();
        if let Some(lines) = engine.lines(cx, position, Some(wrong)) {
            let Explanation { moves, lit, words } = lost_win::explain(position, wrong, &lines);
            self.turn.refutation = Some(Refutation::play(cx, &mut self.board, position, &moves, lit));
            (self.turn.wrong_move, self.turn.awaits_hint) = (None, false);
            self.tell(cx, words);
        }
    }
}

/// Says whether the repertoire's move follows from a habit, or has to be remembered.
fn opening_hint(round: &GameRound, column: Column) -> Text {
    if is_block(round.game(), column) {
        text::c4_perfect_block(column.letter())
    } else if round.played().last() == Some(&column) {
        text::c4_perfect_on_top(column.letter())
    } else {
        text::c4_perfect_remember(column.letter())
    }
}
