//! The table at which every game is played, whoever sits at it: it takes or refuses a move, lets the token land,
//! announces it and celebrates. A screen adds only what is its own, such as dialogs, names or a lesson's words.

mod announcing;
mod clue;
mod computer;
mod goal;
mod lost_win;
mod refutation;
mod win_guard;

use parlour_core::connect_four::{Cell, Column};

pub use self::goal::{Goal, Task};
use self::refutation::Refutation;
pub use self::win_guard::WinGuard;
use super::board::{BoardControl, BoardEffect, BoardEvent, Marks};
use super::engine::Engine;
use super::kind::{self, Kind, Undo};
use super::{GameRound, GameSession, Mood, Seat, Seats};
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Context, Event, Text, text};

/// What the table tells its screen.
#[derive(PartialEq)]
pub(crate) enum TableEvent {
    /// A column was full, or it was not this player's turn. The remark says which.
    Refused,
    /// A move has missed the goal.
    WrongMove,
    Hinted,
    /// A token has come to rest, and has been announced.
    Landed,
    /// A token has come to rest, and a dialog should announce it with these words.
    NeedsDialog(Text),
    /// The last position of a refutation has been on the board for long enough.
    RefutationSeen,
}

pub struct Table {
    pub session: GameSession,
    pub board: BoardControl,
    /// A hint's words, or why a move was not taken. It lasts until the position changes.
    pub remark: Text,
    /// Only a puzzle or a lesson has a goal.
    goal: Option<Goal>,
    turn: Turn,
}

/// What lasts only until the position changes.
#[derive(Default)]
struct Turn {
    /// The computer's move, kept until the last token has come to rest.
    reply: Option<Column>,
    /// The cells that a first hint speaks of.
    lit: Vec<Cell>,
    hint: Option<Column>,
    awaits_hint: bool,
    /// A move, while the engine finds out whether it keeps the win.
    unjudged: Option<Column>,
    /// A wrong move, while the engine looks for its answer.
    wrong_move: Option<Column>,
    refutation: Option<Refutation>,
    /// Picks among equal moves.
    seed: u32,
}

/// What the table shows.
impl Table {
    fn kind(&self) -> Box<dyn Kind> {
        kind::of(&self.session)
    }

    pub fn seats(&self) -> Seats {
        self.kind().seats()
    }

    /// The level of the computer that is played against, from 1.
    pub fn level(&self) -> Option<u8> {
        self.kind().level()
    }

    /// How the computer takes the position on the board.
    pub fn mood(&self) -> Mood {
        self.seats().lone_player().map_or(Mood::Calm, |player| Mood::of(self.shown(), player.other()))
    }

    /// Whose turn it is or what they are asked, or how the game ended. A lesson has words of its own.
    pub fn banner(&self) -> Option<Text> {
        match &self.goal {
            _ if self.session.is_over() => Some(self.kind().heading(&self.session)),
            Some(_) if self.is_finished() => None,
            Some(_) if !self.awaits_computer() => self.task(),
            _ => Some(self.kind().turn(&self.session)),
        }
    }

    /// What a puzzle asks.
    pub(crate) fn task(&self) -> Option<Text> {
        self.goal.as_ref()?.words(self.session.round())
    }

    /// The position on the board.
    pub fn shown(&self) -> &GameRound {
        self.turn.refutation.as_ref().map_or(self.session.round(), |refutation| &refutation.shown.round)
    }

    pub fn marks(&self) -> Marks {
        let lit = match (&self.turn.refutation, self.turn.hint) {
            (Some(refutation), _) => refutation.shown.lit(),
            (None, Some(_)) => Vec::new(),
            (None, None) => self.turn.lit.clone(),
        };
        Marks {
            hint: self.turn.hint,
            lit,
            is_closed: self.is_finished() || self.is_refuted(),
            ..Marks::default()
        }
    }

    /// Whether a token is falling, or a refutation is being played.
    pub(crate) fn is_moving(&self) -> bool {
        self.board.is_moving()
            || self.turn.refutation.as_ref().is_some_and(|refutation| refutation.shown.is_running())
    }

    pub fn is_busy(&self) -> bool {
        self.is_moving() || self.awaits_computer() || self.turn.wrong_move.or(self.turn.unjudged).is_some()
    }

    /// Whether a wrong move and its answer are on the board.
    pub fn is_refuted(&self) -> bool {
        self.turn.refutation.is_some()
    }

    /// Whether there is no move left to make: the game is over, or its goal is met.
    pub fn is_finished(&self) -> bool {
        self.session.is_over()
            || self.goal.as_ref().is_some_and(|goal| goal.is_met(self.session.round()))
            || self.kind().guard().is_some_and(|guard| guard.is_met(self.session.round()))
    }

    /// Whether a hint can be had now, or `None` if this kind of game has none.
    pub fn can_hint(&self) -> Option<bool> {
        (self.goal.is_some() || self.level().is_some())
            .then(|| !self.is_finished() && !self.awaits_computer())
    }

    /// What the button for a hint says. After a first hint it offers the column.
    pub fn hint_label(&self) -> Text {
        if self.turn.lit.is_empty() { text::hint() } else { text::c4_which_column() }
    }

    /// Whether a move can be taken back now, or `None` if this kind of game has no undo.
    pub fn can_undo(&self) -> Option<bool> {
        (self.kind().undo() != Undo::Never).then(|| self.place_after_undo().is_some())
    }

    fn awaits_computer(&self) -> bool {
        !self.is_finished() && *self.seats().get(self.session.game().to_move()) == Seat::Computer
    }

    /// The place before the last move that was made at this screen.
    fn place_after_undo(&self) -> Option<usize> {
        let was_local = self.seats().is_local(self.session.game().to_move().other());
        match self.kind().undo() {
            Undo::Never => None,
            Undo::UntilTheEnd if self.session.is_over() => None,
            Undo::UntilTheEnd | Undo::Freely => {
                self.session.round().place().checked_sub(if was_local { 1 } else { 2 })
            }
        }
    }
}

/// What the players do.
impl Table {
    pub(crate) fn new(cx: &mut Context, session: GameSession, goal: Option<Goal>) -> Self {
        let mut table = Self {
            session,
            board: BoardControl::default(),
            remark: Text::default(),
            goal,
            turn: Turn::default(),
        };
        table.begin_turn(cx);
        table
    }

    pub(crate) fn set_goal(&mut self, cx: &mut Context, goal: Goal) {
        self.goal = Some(goal);
        self.begin_turn(cx);
    }

    /// Forgets everything that belonged to the previous position.
    pub(crate) fn begin_turn(&mut self, cx: &mut Context) {
        (self.turn, self.remark) = (Turn { seed: cx.random_seed(), ..Turn::default() }, Text::default());
    }

    /// Behind a dialog, tokens land but nothing can be played.
    pub(crate) fn handle(
        &mut self,
        cx: &mut Context,
        event: &Event,
        is_behind_dialog: bool,
    ) -> Option<TableEvent> {
        let is_seen = match (event, &mut self.turn.refutation) {
            (Event::Wake, Some(refutation)) => parlour_extras::run(|| refutation.wake(cx, &mut self.board)),
            _ => false,
        };
        let event =
            self.board.handle(cx, event).filter(|event| !is_behind_dialog || *event == BoardEvent::Settled);
        event.and_then(|event| self.follow(cx, event)).or(is_seen.then_some(TableEvent::RefutationSeen))
    }

    pub(crate) fn follow(&mut self, cx: &mut Context, event: BoardEvent) -> Option<TableEvent> {
        match event {
            BoardEvent::Settled if self.is_refuted() => {}
            BoardEvent::Settled => return self.land(cx),
            BoardEvent::Chosen(_) | BoardEvent::Undo if self.is_refuted() => self.take_back_wrong_move(cx),
            _ if self.session.has_conflict() => {}
            BoardEvent::Chosen(column) => return self.choose(cx, column),
            BoardEvent::Hint => self.ask_for_hint(),
            BoardEvent::Undo => self.undo(cx),
            BoardEvent::Redo => self.redo(cx),
        }
        None
    }

    fn choose(&mut self, cx: &mut Context, column: Column) -> Option<TableEvent> {
        let (round, seats) = (self.session.round(), self.seats());
        let is_local = seats.is_local(round.game().to_move());
        self.remark = match &self.goal {
            _ if self.is_busy() || self.is_finished() => return None,
            _ if !is_local && seats.lone_player().is_some() => text::friend_not_your_turn(),
            _ if !is_local => text::friend_only_watching(),
            _ if round.game().landing(column).is_none() => {
                cx.effect(BoardEffect::Reject(Cell::new(column, Cell::ROWS - 1)?));
                text::c4_column_full(column.letter())
            }
            Some(goal) if !parlour_extras::run(|| goal.is_right(round, column)) => {
                cx.sound(Sound::Refuse);
                (self.turn.wrong_move, self.turn.hint, self.remark) = (Some(column), None, Text::default());
                return Some(TableEvent::WrongMove);
            }
            None if self.kind().guard().is_some() => {
                self.turn.unjudged = Some(column);
                return None;
            }
            _ => {
                self.drop_token(cx, column);
                return None;
            }
        };
        cx.sound(Sound::Refuse);
        Some(TableEvent::Refused)
    }

    fn drop_token(&mut self, cx: &mut Context, column: Column) {
        if self.session.play(cx, column).is_ok() {
            self.show_last_move(cx);
        }
    }

    /// Lets the last token fall, whoever played it.
    pub(crate) fn show_last_move(&mut self, cx: &mut Context) {
        self.begin_turn(cx);
        // A reply waits a moment longer, so that its token is not mistaken for the player's.
        self.board.drop_last_token(cx, self.session.round(), self.awaits_computer());
    }

    /// Puts a wrong move on the board, as soon as its answer is known.
    fn refute(&mut self, cx: &mut Context, engine: &mut Engine) {
        if let (Some(goal), Some(wrong)) = (&self.goal, self.turn.wrong_move)
            && let Some((refutation, words)) =
                Refutation::start(cx, engine, &mut self.board, goal, self.session.round(), wrong)
        {
            (self.turn.wrong_move, self.turn.refutation) = (None, Some(refutation));
            self.tell(cx, words);
        }
    }

    pub(crate) fn take_back_wrong_move(&mut self, cx: &mut Context) {
        self.turn.wrong_move = None;
        if self.turn.refutation.take().is_some() {
            self.show_taking_back(cx);
        }
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if self.can_hint() == Some(true) {
            (self.turn.awaits_hint, self.remark) = (true, text::c4_hint_searching());
        }
    }

    pub(crate) fn undo(&mut self, cx: &mut Context) {
        if let Some(move_count) = self.place_after_undo() {
            self.session.go_to(cx, move_count);
            self.begin_turn(cx);
            self.show_taking_back(cx);
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        let round = self.session.round();
        if let Some(&column) =
            round.history().get(round.place()).filter(|_| self.kind().undo() == Undo::Freely)
        {
            self.session.go_to(cx, round.place() + 1);
            self.board.point_at(column);
            self.show_last_move(cx);
        }
    }

    fn show_taking_back(&mut self, cx: &mut Context) {
        self.board.stop(cx);
        cx.sound(Sound::TakeBack);
        let news = if self.seats().lone_player().is_some() {
            text::c4_taken_back()
        } else {
            text::quick_taken_back()
        };
        cx.say(text::sentences([news].into_iter().chain(self.banner())));
    }

    /// Sets the remark, and tells screen readers.
    pub(crate) fn tell(&mut self, cx: &mut Context, words: Text) {
        cx.say(words.clone());
        self.remark = words;
    }
}
