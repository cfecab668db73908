//! A game on the screen: its moves, its clock and its pause.

use parlour_core::match_three::{Mode, Move, Refusal};

use super::countdown::Countdown;
use super::playback::{Playback, Step};
use super::selection::Request;
use super::{Animation, Banner, Board, Effect, Figures, RESUME_ID, Selection, Session, Swap, hint, steps};
use crate::input::{Cursor, Input, Key};
use crate::session::AnySession;
use crate::{Context, Text, text};

#[derive(Clone, Copy, Debug)]
pub enum PlayMessage {
    Hint,
    Pause,
    Resume,
    AskToEnd,
    /// The answer to whether the game should end.
    End(bool),
}

impl From<PlayMessage> for crate::Message {
    fn from(message: PlayMessage) -> Self {
        super::Message::Play(message).into()
    }
}

pub struct Play {
    pub(super) session: Session,
    playback: Playback<Figures>,
    selection: Selection,
    countdown: Countdown,
    is_paused: bool,
    /// The question pauses the game too, so that it costs no time and gives none to think.
    is_asking_to_end: bool,
    /// Why the last hint was not given.
    refusal: Option<Text>,
}

impl Play {
    pub(super) fn start(cx: &mut Context, mut session: Session) -> Self {
        session.set_clock(session.game().clock_ms());
        session.save(cx);
        let mut play = Self::new(Playback::of(steps::opening(cx.pace(), session.round())), session);
        play.go_on_with_focus(cx);
        play
    }

    /// A saved game comes back paused.
    pub(super) fn resume(cx: &mut Context, session: Session) -> Self {
        // If its clock has not run since the last move, the player left before that move's banners were over.
        let has_clock_run = session.elapsed_ms() > session.game().clock_ms();
        let unseen = if has_clock_run { Vec::new() } else { steps::of_last_move(cx.pace(), session.round()) };
        let mut play = Self::new(Playback::of(unseen), session);
        play.pause(cx);
        play
    }

    fn new(playback: Playback<Figures>, session: Session) -> Self {
        let (selection, countdown) = Default::default();
        Self {
            session,
            playback,
            selection,
            countdown,
            is_paused: false,
            is_asking_to_end: false,
            refusal: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn board(&self) -> Board {
        self.playback.step().map_or_else(|| self.settled_board(), |step| step.board.clone())
    }

    /// The board as it will be once everything has stopped moving.
    pub fn settled_board(&self) -> Board {
        steps::board_at_rest(self.session.game())
    }

    pub fn figures(&self) -> Figures {
        let trailing = self.playback.step().and_then(|step| step.figures);
        trailing.unwrap_or_else(|| Figures::of(self.session.game(), self.session.elapsed_ms()))
    }

    pub fn banner(&self) -> Option<&Banner> {
        self.playback.banner()
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn refusal(&self) -> Option<&Text> {
        self.refusal.as_ref()
    }

    /// Whether the board is moving, or under a banner.
    pub fn is_busy(&self) -> bool {
        self.playback.is_playing()
    }

    /// Whether the board is hidden and the clock stands.
    pub fn is_paused(&self) -> bool {
        self.is_paused || self.is_asking_to_end
    }

    /// What ending the game would mean, while the player is asked whether to.
    pub fn end_question(&self) -> Option<Text> {
        self.is_asking_to_end.then(|| match self.session.round().setup().mode() {
            Mode::Relaxed => text::match_three_end_relaxed(),
            Mode::Timed => text::match_three_end_timed(),
        })
    }

    /// Whether the game is over and its last banner has gone.
    pub(super) fn is_finished(&self) -> bool {
        self.session.is_over() && !self.is_busy()
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: PlayMessage) {
        match message {
            _ if self.session.is_over() => {}
            PlayMessage::Hint if !self.is_paused() => {
                self.request(cx, Request::Hint);
                cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
            }
            PlayMessage::Pause => self.pause(cx),
            PlayMessage::Resume if self.is_paused && !self.is_asking_to_end => {
                self.is_paused = false;
                self.go_on_with_focus(cx);
            }
            PlayMessage::AskToEnd => {
                self.is_asking_to_end = true;
                self.hold(cx);
            }
            PlayMessage::End(is_agreed) if self.is_asking_to_end => {
                self.is_asking_to_end = false;
                if is_agreed {
                    self.is_paused = false;
                    self.stop(cx);
                } else if !self.is_paused {
                    self.go_on_with_focus(cx);
                }
            }
            PlayMessage::Hint | PlayMessage::Resume | PlayMessage::End(_) => {}
        }
    }

    pub(super) fn handle_input(&mut self, cx: &mut Context, input: Input) {
        match input {
            Input::Key(Key::Escape | Key::Character('p')) => {
                self.update(cx, if self.is_paused { PlayMessage::Resume } else { PlayMessage::Pause });
            }
            Input::Key(Key::Character('h')) => self.update(cx, PlayMessage::Hint),
            _ if self.is_paused() => {}
            _ => {
                if let Some(swap) = self.selection.read(cx, input, &self.board(), self.banner().is_some()) {
                    self.request(cx, Request::Swap(swap));
                }
            }
        }
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.countdown.warn(cx, self.seconds_left());
        if self.is_out_of_time() && !self.is_paused() {
            self.stop(cx);
        } else if self.playback.end_step_if_due(cx) {
            self.go_on(cx);
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_paused, true) {
            self.hold(cx);
            cx.effect(crate::Effect::Focus(RESUME_ID));
            cx.say(text::match_three_paused_aloud());
        }
    }

    fn hold(&mut self, cx: &mut Context) {
        self.stop_clock();
        self.session.save_time(cx);
        self.playback.hold();
        self.selection.clear();
        cx.effect(Effect::Board(Animation::Stop));
    }

    fn go_on_with_focus(&mut self, cx: &mut Context) {
        cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
        self.go_on(cx);
    }

    /// Shows the next step. After the last one the clock runs, and a move that was kept is made.
    fn go_on(&mut self, cx: &mut Context) {
        if let Some(step) = self.playback.start_step(cx) {
            self.selection.follow(step);
        } else if self.is_out_of_time() {
            self.stop(cx);
        } else if !self.session.is_over() {
            self.session.count_down_to(self.session.game().deadline_ms().unwrap_or(0));
            self.session.run_clock(true);
            self.countdown.start(self.seconds_left());
            if let Some(request) = self.selection.take_kept() {
                self.request(cx, request);
            }
        }
    }

    fn request(&mut self, cx: &mut Context, request: Request) {
        match request {
            _ if self.is_busy() => self.selection.keep(request),
            Request::Swap(swap) => self.swap(cx, swap),
            Request::Hint => self.hint(cx),
        }
    }

    fn swap(&mut self, cx: &mut Context, swap: Swap) {
        let (Some(from), Some(to)) = (steps::place_at(swap.from), steps::place_at(swap.to)) else { return };
        match self.commit(cx, Move::Swap { from, to, at_ms: self.session.elapsed_ms() }) {
            Ok(()) | Err(Refusal::GameOver) => {}
            Err(Refusal::OutOfTime) => self.stop(cx),
            Err(_) => {
                self.playback = Playback::of(vec![Step::refusal(cx.pace(), self.board(), swap, None)]);
                self.go_on(cx);
            }
        }
    }

    fn stop(&mut self, cx: &mut Context) {
        self.commit(cx, Move::Stop { at_ms: self.session.elapsed_ms() }).ok();
    }

    /// Plays and saves a move, and then shows it while the clock stands.
    fn commit(&mut self, cx: &mut Context, chosen: Move) -> Result<(), Refusal> {
        let before = self.session.game().clone();
        let events = self.session.play(cx, chosen)?;
        self.stop_clock();
        self.refusal = None;
        self.playback = Playback::of(steps::of_move(cx.pace(), &before, &events, self.session.game()));
        self.go_on(cx);
        Ok(())
    }

    fn hint(&mut self, cx: &mut Context) {
        // Asking again is free, and stays out of the save so that it cannot grow for ever.
        if self.session.game().hint().is_none() {
            self.session.play(cx, Move::Hint).ok();
        }
        self.refusal = hint::tell(cx, self.board().hint, self.session.game().hints_left());
    }

    fn stop_clock(&mut self) {
        self.session.run_clock(false);
        self.countdown.stop();
    }

    fn seconds_left(&self) -> Option<u32> {
        self.session.game().seconds_left(self.session.elapsed_ms())
    }

    fn is_out_of_time(&self) -> bool {
        self.seconds_left() == Some(0) && !self.session.is_over()
    }
}
