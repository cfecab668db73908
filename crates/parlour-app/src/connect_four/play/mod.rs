//! A game that is being played: turns, tokens, hints and the last dialog.

mod finale;
mod prompt;

use parlour_core::Game;
use parlour_core::connect_four::{Cell, Column, Outcome};

use self::finale::Finale;
pub use self::prompt::Prompt;
use super::board::{Board, BoardEffect, BoardEvent, Marks, last_cell};
use super::engine::Engine;
use super::kind::{self, Kind, Objection, Search, computer};
use super::refutation::Refutation;
use super::screen::Destination;
use super::{GameRound, GameSession, Seats};
use crate::input::Cursor;
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Context, Effect, Event, Text, text};

#[derive(Clone, Debug)]
pub enum PlayMessage {
    /// Closes the dialog.
    Dismiss,
    /// Ticks or clears the dialog's "Use a banner instead".
    WantBanner(bool),
    Hint,
    Undo,
}

pub struct Play {
    pub session: GameSession,
    pub board: Board,
    pub prompt: Option<Prompt>,
    /// Two players see the board only once the first has said OK, which starts the clock.
    pub shows_board: bool,
    pub turn: Turn,
    finale: Option<Finale>,
}

/// What lasts only until the position changes.
#[derive(Default)]
pub struct Turn {
    /// A hint's words, or why a move was turned down.
    pub remark: Text,
    /// The other side's move, kept until the last token has come to rest.
    reply: Option<Column>,
    hint: Option<Column>,
    awaits_hint: bool,
    /// A move that was turned down, while it and its answer are on the board.
    refutation: Option<Refutation>,
    seed: u32,
}

impl Turn {
    fn new(cx: &mut Context) -> Self {
        Self { seed: cx.random_seed(), ..Self::default() }
    }
}

impl Play {
    pub(super) fn new(cx: &mut Context, engine: &mut Engine, session: GameSession) -> Box<Self> {
        let (board, turn) = (Board::default(), Turn::new(cx));
        let mut play =
            Box::new(Self { session, board, prompt: None, shows_board: false, turn, finale: None });
        if play.kind().has_turn_dialogs() && play.session.elapsed_ms() == 0 {
            play.prompt =
                Some(Prompt::turn(cx, &play.seats(), play.session.game().to_move(), Text::default()));
        } else {
            play.show_board(cx);
            play.advance(cx, engine);
        }
        play
    }

    fn kind(&self) -> Box<dyn Kind> {
        kind::of(&self.session)
    }

    pub fn seats(&self) -> Seats {
        self.kind().seats()
    }

    pub fn level(&self) -> Option<u8> {
        self.kind().level()
    }

    pub fn label(&self) -> Option<Text> {
        self.kind().label()
    }

    /// Says that the day's puzzle has been solved already.
    pub fn earlier_result(&self) -> Option<Text> {
        let card = if self.session.is_over() { None } else { self.session.day_card() };
        card.map(|card| text::c4_already_solved(card.result.clone()))
    }

    pub fn banner(&self) -> Text {
        match self.session.game().outcome() {
            Some(_) => self.kind().heading(&self.session),
            None if self.awaits_reply() => self.seats().turn(self.session.game().to_move()),
            None => self.kind().task(self.session.round()),
        }
    }

    /// The position on the board.
    pub fn shown(&self) -> &GameRound {
        self.turn.refutation.as_ref().map_or(self.session.round(), |refutation| &refutation.round)
    }

    pub fn marks(&self) -> Marks {
        Marks { hint: self.turn.hint, ..Marks::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.is_moving() || self.awaits_reply()
    }

    /// Whether a token is falling, or a win or a refutation is being shown.
    pub fn is_moving(&self) -> bool {
        self.board.is_moving() || self.finale.is_some() || self.turn.refutation.is_some()
    }

    /// Whether a hint can be had now, or `None` if this kind of game has none.
    pub fn can_hint(&self) -> Option<bool> {
        self.kind().has_hints().then(|| !self.session.is_over() && !self.awaits_reply())
    }

    /// Whether a move can be taken back now, or `None` if this kind of game has no undo.
    pub fn can_undo(&self) -> Option<bool> {
        self.kind().has_undo().then(|| self.last_local_move().is_some())
    }

    pub(super) fn screen_name(&self) -> String {
        format!("play {} {} {}", self.session.id(), self.board.choice_count(), self.prompt.is_some())
    }

    fn awaits_reply(&self) -> bool {
        !self.session.is_over() && !self.seats().is_local(self.session.game().to_move())
    }

    /// The index of the last move that was made at this screen, while the game goes on.
    fn last_local_move(&self) -> Option<usize> {
        if self.session.is_over() {
            return None;
        }
        let was_last = self.seats().is_local(self.session.game().to_move().other());
        self.session.round().place().checked_sub(if was_last { 1 } else { 2 })
    }

    pub(super) fn update(
        &mut self,
        cx: &mut Context,
        engine: &mut Engine,
        message: PlayMessage,
    ) -> Option<Destination> {
        match (message, &mut self.prompt) {
            (PlayMessage::Dismiss, Some(_)) if self.session.is_over() => return Some(Destination::Ending),
            (PlayMessage::Dismiss, Some(prompt)) => {
                if prompt.wants_banner == Some(true) {
                    cx.change_settings(|settings| settings.turn_dialogs = false);
                }
                self.prompt = None;
                self.show_board(cx);
            }
            (PlayMessage::WantBanner(is_ticked), Some(Prompt { wants_banner: Some(wanted), .. })) => {
                *wanted = is_ticked;
            }
            (PlayMessage::Hint, None) => self.ask_for_hint(),
            (PlayMessage::Undo, None) => self.undo(cx),
            _ => {}
        }
        self.advance(cx, engine);
        None
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        if let Some(finale) = self.finale.take_if(|finale| finale.is_ended_by(cx, event)) {
            self.prompt = Some(finale.prompt);
        }
        if let (Event::Wake, Some(refutation)) = (event, &mut self.turn.refutation)
            && refutation.wake(cx, &mut self.board)
        {
            self.end_refutation(cx);
        }
        match self.board.handle(cx, event) {
            Some(BoardEvent::Settled) if self.turn.refutation.is_some() => {}
            Some(BoardEvent::Chosen(_) | BoardEvent::Undo) if self.turn.refutation.is_some() => {
                self.end_refutation(cx)
            }
            Some(BoardEvent::Settled) => self.report_move(cx),
            Some(_) if self.prompt.is_some() || self.session.has_conflict() => {}
            Some(BoardEvent::Chosen(column)) => self.choose(cx, column),
            Some(BoardEvent::Hint) => self.ask_for_hint(),
            Some(BoardEvent::Undo) => self.undo(cx),
            Some(BoardEvent::Redo) | None => {}
        }
        self.advance(cx, engine);
    }

    fn show_board(&mut self, cx: &mut Context) {
        self.shows_board = true;
        self.session.run_clock(true);
        cx.effect(Effect::Focus(Cursor::GRID_ID));
    }

    fn choose(&mut self, cx: &mut Context, column: Column) {
        let game = *self.session.game();
        if self.is_busy() || self.session.is_over() {
            return;
        }
        if game.landing(column).is_none() {
            cx.sound(Sound::Refuse);
            if let Some(top) = Cell::new(column, Cell::ROWS - 1) {
                cx.effect(BoardEffect::Reject(top));
            }
            self.prompt = Some(Prompt::full_column(column));
            return;
        }
        match self.kind().refuse(cx, &mut self.session, column) {
            Some(Objection { words, answer }) => {
                cx.sound(Sound::Refuse);
                let refutation =
                    Refutation::start(cx, &mut self.board, self.session.round(), column, &answer);
                self.remark(cx, text::sentences([words].into_iter().chain(refutation.words())));
                (self.turn.refutation, self.turn.hint) = (Some(refutation), None);
            }
            None => self.drop_token(cx, column),
        }
    }

    fn end_refutation(&mut self, cx: &mut Context) {
        if self.turn.refutation.take().is_some() {
            self.board.stop(cx);
            cx.say(text::sentences([text::c4_taken_back(), self.banner()]));
        }
    }

    fn drop_token(&mut self, cx: &mut Context, column: Column) {
        if self.session.play(cx, column).is_ok() {
            self.turn = Turn::new(cx);
            // A reply waits a moment longer, so that its token is not mistaken for the player's.
            self.board.drop_last_token(cx, self.session.round(), self.awaits_reply());
        }
    }

    /// Says what the token that has just landed did, in a dialog or aloud.
    fn report_move(&mut self, cx: &mut Context) {
        let (game, seats) = (self.session.game(), self.seats());
        let mover = game.to_move().other();
        let cell = last_cell(self.session.round()).map(|cell| cell.to_string()).unwrap_or_default();
        let news = text::c4_played(seats.key(mover), seats.name(mover), cell, game.longest_line(mover));
        if let Some(outcome) = game.outcome() {
            let prompt = Prompt::end(&self.session, outcome, news);
            finale::celebrate(cx, &self.session, outcome);
            if cx.pace().moves && outcome != Outcome::Draw {
                self.finale = Some(Finale::new(cx, prompt));
            } else {
                self.prompt = Some(prompt);
            }
        } else if self.kind().has_turn_dialogs() && cx.settings().turn_dialogs {
            self.prompt = Some(Prompt::turn(cx, &seats, game.to_move(), news));
        } else {
            cx.say(text::sentences([news, self.banner()]));
        }
    }

    fn ask_for_hint(&mut self) {
        if self.can_hint() == Some(true) {
            (self.turn.awaits_hint, self.turn.remark) = (true, text::c4_hint_searching());
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let (Some(true), Some(move_index)) = (self.can_undo(), self.last_local_move()) else { return };
        self.session.go_to(cx, move_index);
        self.turn = Turn::new(cx);
        self.board.stop(cx);
        cx.sound(Sound::TakeBack);
        cx.say(text::sentences([text::c4_taken_back(), self.banner()]));
    }

    /// Asks for whatever the position needs, and plays a reply or shows a hint as soon as it can.
    fn advance(&mut self, cx: &mut Context, engine: &mut Engine) {
        self.replace_perfect_if_it_would_guess(cx, engine);
        let kind = self.kind();
        if self.awaits_reply() && !self.session.has_conflict() {
            let search = Search { cx, engine, round: self.session.round(), seed: self.turn.seed };
            self.turn.reply = self.turn.reply.or_else(|| kind.reply(search));
            if let Some(column) = self.turn.reply
                && !self.board.is_moving()
            {
                self.drop_token(cx, column);
            }
        }
        if self.awaits_reply() || self.session.is_over() {
            return;
        }
        let search = Search { cx, engine, round: self.session.round(), seed: self.turn.seed };
        if !self.turn.awaits_hint {
            kind.think_ahead(search);
        } else if let Some(advice) = kind.hint(search) {
            (self.turn.hint, self.turn.awaits_hint) = (Some(advice.column), false);
            self.end_refutation(cx);
            self.session.mark_assisted(cx);
            self.board.point_at(advice.column);
            cx.sound(Sound::Hint);
            self.remark(cx, advice.words);
        }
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

    fn remark(&mut self, cx: &mut Context, words: Text) {
        cx.say(words.clone());
        self.turn.remark = words;
    }
}
