//! One position in which the player has to find the move: a puzzle, an old mistake or a step of a lesson.

use parlour_core::connect_four::{Cell, Column};

use super::goal::Goal;
use crate::connect_four::GameRound;
use crate::connect_four::board::{Board, BoardEvent, Marks, Threat};
use crate::connect_four::engine::Engine;
use crate::connect_four::refutation::Refutation;
use crate::connect_four::words::colour_key;
use crate::sound::Sound;
use crate::{Context, Event, Text, text};

/// A refutation of at most this many tokens, the wrong one included, is played to its end.
const SHORT_LINE: usize = 6;

/// What the exercise tells its owner.
#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseEvent {
    /// The first wrong move or hint.
    Missed,
    Solved,
}

enum Phase {
    Asking,
    /// A right token is falling, or the reply to it.
    Moving {
        reply: Option<Column>,
    },
    /// The engine is looking for what answers this wrong move.
    Judging(Column),
    Refuting(Refutation),
    Solved,
}

pub struct Exercise {
    pub board: Board,
    /// What has just happened, or nothing.
    pub remark: Text,
    pub(super) is_missed: bool,
    /// The position, with every right move and its reply.
    pub(super) round: GameRound,
    goal: Goal,
    phase: Phase,
    /// The cells that are lit until a move is made.
    lit: Vec<Cell>,
    hint: Option<Column>,
}

impl Exercise {
    pub(super) fn new(goal: Goal, round: GameRound, lit: Vec<Cell>) -> Self {
        let (board, remark) = (Board::default(), Text::default());
        Self { board, remark, is_missed: false, round, goal, phase: Phase::Asking, lit, hint: None }
    }

    /// Goes on from `round`, if that begins with this exercise's position.
    pub(super) fn resume(&mut self, mut round: GameRound) {
        let given = self.round.place();
        if round.place() <= given || !round.played().starts_with(self.round.played()) {
            return;
        }
        if round.game().to_move() != self.round.game().to_move()
            && let Some(reply) = self.goal.reply(&round)
        {
            round.play(reply).ok();
        }
        self.phase = if self.goal.goes_on(&round) { Phase::Asking } else { Phase::Solved };
        (self.round, self.lit) = (round, Vec::new());
    }

    /// The position on the board.
    pub fn shown(&self) -> &GameRound {
        if let Phase::Refuting(refutation) = &self.phase { &refutation.round } else { &self.round }
    }

    pub(super) fn task(&self) -> Option<Text> {
        self.goal.task(&self.round)
    }

    /// Threats are drawn only after the move, as they would give the answer away.
    pub(super) fn marks(&self) -> Marks {
        let lit = match &self.phase {
            Phase::Asking => self.lit.clone(),
            Phase::Refuting(refutation) => refutation.lit(),
            _ => Vec::new(),
        };
        let threats =
            if self.is_solved() || self.is_refuted() { Threat::all(self.shown().game()) } else { Vec::new() };
        Marks { hint: self.hint, lit, threats, ..Marks::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.board.is_moving()
            || matches!(&self.phase, Phase::Judging(_))
            || matches!(&self.phase, Phase::Refuting(refutation) if refutation.is_running())
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.phase, Phase::Refuting(_))
    }

    pub(super) fn handle(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        event: &Event,
    ) -> Option<ExerciseEvent> {
        if let (Event::Wake, Phase::Refuting(refutation)) = (event, &mut self.phase) {
            // The refutation stays until the player has seen enough of it.
            refutation.wake(cx, &mut self.board);
        }
        let news = match (self.board.handle(cx, event), &self.phase) {
            (Some(BoardEvent::Chosen(column)), Phase::Asking) => self.choose(cx, column),
            (Some(BoardEvent::Chosen(_) | BoardEvent::Undo), _) => {
                self.take_back(cx);
                None
            }
            (Some(BoardEvent::Hint), _) => self.give_hint(cx),
            (Some(BoardEvent::Settled), &Phase::Moving { reply }) => self.go_on(cx, reply),
            _ => None,
        };
        if let Phase::Judging(column) = self.phase {
            self.refute(cx, engine, column);
        }
        news
    }

    /// Takes a wrong move and its refutation off the board.
    pub(super) fn take_back(&mut self, cx: &mut Context) {
        if self.is_refuted() {
            (self.phase, self.remark) = (Phase::Asking, Text::default());
            self.board.stop(cx);
            cx.sound(Sound::TakeBack);
            cx.say(text::c4_taken_back());
        }
    }

    pub(super) fn give_hint(&mut self, cx: &mut Context) -> Option<ExerciseEvent> {
        self.take_back(cx);
        let Phase::Asking = self.phase else { return None };
        let column = self.goal.hint(&self.round)?;
        self.hint = Some(column);
        self.board.point_at(column);
        cx.sound(Sound::Hint);
        self.say(cx, text::c4_hint_answer(column.letter()));
        self.miss()
    }

    fn choose(&mut self, cx: &mut Context, column: Column) -> Option<ExerciseEvent> {
        if self.round.game().landing(column).is_none() {
            cx.sound(Sound::Refuse);
            self.say(cx, text::c4_column_full(column.letter()));
            return None;
        }
        (self.hint, self.remark) = (None, Text::default());
        if !self.goal.is_right(&self.round, column) {
            cx.sound(Sound::Refuse);
            self.phase = Phase::Judging(column);
            return self.miss();
        }
        self.round.play(column).ok()?;
        let reply = self.goal.reply(&self.round);
        self.board.drop_last_token(cx, &self.round, reply.is_some());
        self.phase = Phase::Moving { reply };
        None
    }

    fn go_on(&mut self, cx: &mut Context, reply: Option<Column>) -> Option<ExerciseEvent> {
        if let Some(column) = reply {
            let answer = text::c4_answered(colour_key(self.round.game().to_move()), 0u32, column.letter());
            self.round.play(column).ok()?;
            self.board.drop_last_token(cx, &self.round, false);
            self.phase = Phase::Moving { reply: None };
            self.remark = answer;
            None
        } else if self.goal.goes_on(&self.round) {
            self.phase = Phase::Asking;
            self.remark = text::sentences([text::c4_right_guess(), self.remark.clone()]);
            cx.say(text::sentences([self.remark.clone()].into_iter().chain(self.task())));
            None
        } else {
            self.phase = Phase::Solved;
            Some(ExerciseEvent::Solved)
        }
    }

    /// Begins the refutation as soon as it is known. Without the engine, the wrong token stands alone.
    fn refute(&mut self, cx: &mut Context, engine: &mut Engine, column: Column) {
        let (answer, pattern) = match self.goal.refutation(&self.round, column) {
            Some(answer) => (answer, None),
            None if !engine.can_solve(&self.round) => (Vec::new(), None),
            None => {
                let Some(lines) = engine.lines(cx, &self.round, Some(column)) else { return };
                let (played, pattern) = (lines.played(), lines.pattern);
                // A pattern of the player's own would be the answer.
                let pattern = pattern.filter(|pattern| pattern.owner() != self.round.game().to_move());
                let length = match &pattern {
                    Some(_) if played.len() <= SHORT_LINE => played.len(),
                    Some(pattern) => pattern.shows_after.max(1),
                    None => 2,
                };
                (played.into_iter().take(length).skip(1).collect(), pattern)
            }
        };
        let mut refutation = Refutation::start(cx, &mut self.board, &self.round, column, &answer);
        let mut words = vec![self.goal.objection(&self.round, column)];
        match pattern {
            Some(pattern) => {
                words.push(pattern.words());
                refutation.light(pattern.cells());
            }
            None => words.extend(refutation.words()),
        }
        self.phase = Phase::Refuting(refutation);
        self.say(cx, text::sentences(words));
    }

    fn miss(&mut self) -> Option<ExerciseEvent> {
        let was_missed = std::mem::replace(&mut self.is_missed, true);
        (!was_missed).then_some(ExerciseEvent::Missed)
    }

    fn say(&mut self, cx: &mut Context, words: Text) {
        cx.say(words.clone());
        self.remark = words;
    }
}
