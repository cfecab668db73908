//! A game on the screen, under any rule set: its selection, its playback, its pause and any clock.

use super::countdown::Countdown;
use super::playback::{Playback, Step};
use super::selection::Intent;
use super::{Animation, Banner, Board, Effect, RESUME_ID, Rules, Selection, Swap, hint};
use crate::input::{Cursor, Input, Key, Pointer};
use crate::session::{AnySession, Session};
use crate::{Context, Text, text};

#[derive(Clone, Copy, Debug)]
pub enum PlayMessage {
    Hint,
    Pause,
    Resume,
    SkipFinale,
    AskToEnd,
    /// The answer to whether the game should end.
    End(bool),
}

pub struct Play<R: Rules> {
    pub(super) session: Session<R>,
    playback: Playback<R::Figures>,
    selection: Selection,
    countdown: Countdown,
    is_paused: bool,
    /// Whether the player is being asked about ending the game. This pauses the game too, so that it costs no
    /// time and gives none to think.
    is_asking_to_end: bool,
    /// Why the last hint or swap was refused.
    refusal: Option<Text>,
}

/// What it shows.
impl<R: Rules> Play<R> {
    pub fn session(&self) -> &Session<R> {
        &self.session
    }

    pub fn board(&self) -> Board {
        self.playback.step().map_or_else(|| self.settled_board(), |step| step.board.clone())
    }

    /// The board as it will be once everything has stopped moving.
    pub fn settled_board(&self) -> Board {
        self.session.game().board()
    }

    pub fn figures(&self) -> R::Figures {
        let trailing = self.playback.step().and_then(|step| step.figures.clone());
        trailing.unwrap_or_else(|| R::figures(&self.session))
    }

    pub fn banner(&self) -> Option<&Banner> {
        self.playback.banner()
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The line beside the board.
    pub fn remark(&self) -> Option<Text> {
        self.refusal.clone().or_else(|| R::remark(&self.session)).filter(|_| !self.session.is_over())
    }

    /// Whether the board is moving, or under a banner.
    pub fn is_busy(&self) -> bool {
        self.playback.is_playing()
    }

    /// Whether the board is hidden and the clock stands.
    pub fn is_paused(&self) -> bool {
        self.is_paused || self.is_asking_to_end
    }

    pub(crate) fn is_asking_to_end(&self) -> bool {
        self.is_asking_to_end
    }

    /// Whether the game is over, and all of that has been shown or skipped.
    pub(super) fn is_finished(&self) -> bool {
        self.session.is_over() && !self.is_busy()
    }

    fn seconds_left(&self) -> Option<u32> {
        Some(self.session.game().deadline_ms()?.saturating_sub(self.session.elapsed_ms()).div_ceil(1000))
    }

    fn is_out_of_time(&self) -> bool {
        self.seconds_left() == Some(0) && !self.session.is_over()
    }
}

/// What the player does.
impl<R: Rules> Play<R> {
    pub(super) fn start(cx: &mut Context, mut session: Session<R>) -> Self {
        session.save(cx);
        let mut play = Self::new(R::opening_steps(cx.pace(), &session), session);
        play.go_on_with_focus(cx);
        play
    }

    /// A saved game comes back paused if it has a clock, and then shows any `unseen` steps.
    pub(super) fn resume(cx: &mut Context, session: Session<R>, unseen: Vec<Step<R::Figures>>) -> Self {
        let mut play = Self::new(unseen, session);
        play.look_away(cx);
        play
    }

    fn new(steps: Vec<Step<R::Figures>>, session: Session<R>) -> Self {
        Self {
            selection: Selection::on(&session.game().board()),
            session,
            playback: Playback::of(steps),
            countdown: Countdown::default(),
            is_paused: false,
            is_asking_to_end: false,
            refusal: None,
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: PlayMessage) {
        match message {
            PlayMessage::SkipFinale if R::is_finale(&self.figures()) => {
                self.playback = Playback::of(Vec::new())
            }
            _ if self.session.is_over() => {}
            PlayMessage::Hint if !self.is_paused() => {
                self.act(cx, Intent::Hint);
                cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
            }
            PlayMessage::Pause if !self.is_paused => {
                self.is_paused = true;
                self.hold(cx);
                cx.effect(crate::Effect::Focus(RESUME_ID));
                cx.say(text::match_three_paused_aloud());
            }
            PlayMessage::Resume if self.is_paused && !self.is_asking_to_end => {
                self.is_paused = false;
                self.go_on_with_focus(cx);
            }
            PlayMessage::AskToEnd if R::HAS_CLOCK => {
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
            _ => {}
        }
    }

    pub(super) fn look_away(&mut self, cx: &mut Context) {
        if R::HAS_CLOCK {
            self.update(cx, PlayMessage::Pause);
        }
    }

    pub(super) fn handle_input(&mut self, cx: &mut Context, input: Input) {
        match input {
            Input::Key(Key::Activate | Key::Escape) | Input::Pointer { event: Pointer::Down(_), .. }
                if R::is_finale(&self.figures()) =>
            {
                self.update(cx, PlayMessage::SkipFinale);
            }
            Input::Key(Key::Escape | Key::Character('p')) => {
                self.update(cx, if self.is_paused { PlayMessage::Resume } else { PlayMessage::Pause });
            }
            Input::Key(Key::Character('h')) => self.update(cx, PlayMessage::Hint),
            _ if self.is_paused() => {}
            _ => {
                let is_covered = self.banner().is_some() || self.session.is_over();
                if let Some(swap) = self.selection.read(cx, input, &self.board(), is_covered) {
                    self.act(cx, Intent::Swap(swap));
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

    /// Ends the game unseen, so that starting again leaves no unfinished game behind.
    pub(super) fn give_up(mut self, cx: &mut Context) -> Session<R> {
        if let Some(stop) = R::stop_move(self.session.elapsed_ms()) {
            self.session.play(cx, stop).ok();
        }
        self.session
    }

    /// Drops all that was moving, begun or refused, for a position that the player's swaps did not lead to.
    pub(super) fn cut_to(&mut self, cx: &mut Context, steps: Vec<Step<R::Figures>>) {
        self.hold(cx);
        self.forget_refusal();
        self.show(cx, steps);
    }

    pub(super) fn forget_refusal(&mut self) {
        self.refusal = None;
    }

    pub(super) fn deselect(&mut self) {
        self.selection.clear();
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

    /// Shows the next step. After the last one any clock runs, and a move that was kept is made.
    fn go_on(&mut self, cx: &mut Context) {
        if let Some(step) = self.playback.start_step(cx) {
            self.selection.follow(step);
        } else if self.is_out_of_time() {
            self.stop(cx);
        } else if !self.session.is_over() {
            self.session.count_down_to(self.session.game().deadline_ms().unwrap_or(0));
            self.session.run_clock(R::HAS_CLOCK);
            self.countdown.start(self.seconds_left());
            if let Some(intent) = self.selection.take_kept() {
                self.act(cx, intent);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, intent: Intent) {
        match intent {
            _ if self.session.is_over() => {}
            _ if self.is_busy() => self.selection.keep(intent),
            _ if self.is_out_of_time() => self.stop(cx),
            Intent::Swap(swap) => self.swap(cx, swap),
            Intent::Hint => self.hint(cx),
        }
    }

    fn swap(&mut self, cx: &mut Context, swap: Swap) {
        let Some(chosen) = R::swap_move(swap, self.session.elapsed_ms()) else { return };
        if let Err(refusal) = self.commit(cx, chosen) {
            self.refusal = R::refusal_words(&refusal);
            self.show(cx, vec![Step::refusal(cx.pace(), self.board(), swap, self.refusal.clone())]);
        }
    }

    fn stop(&mut self, cx: &mut Context) {
        if let Some(stop) = R::stop_move(self.session.elapsed_ms()) {
            self.commit(cx, stop).ok();
        }
    }

    /// Plays and saves a move, and then shows it while the clock stands.
    pub(super) fn commit(&mut self, cx: &mut Context, chosen: R::Move) -> Result<(), R::Refusal> {
        let before = self.session.game().clone();
        let events = self.session.play(cx, chosen)?;
        self.stop_clock();
        self.refusal = None;
        self.show(cx, R::move_steps(cx.pace(), &before, &events, &self.session));
        Ok(())
    }

    fn show(&mut self, cx: &mut Context, steps: Vec<Step<R::Figures>>) {
        self.playback = Playback::of(steps);
        self.go_on(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        // Asking for the same hint again is free. It is not saved as a move, so that the save cannot grow for ever.
        let is_given = self.settled_board().hint.is_none()
            && R::hint_move().is_some_and(|hint| self.session.play(cx, hint).is_ok());
        if is_given && R::COUNTS_HELP && self.session.day().is_some() {
            self.session.mark_assisted(cx);
        }
        self.session.run_clock(R::HAS_CLOCK);
        self.refusal = hint::tell(cx, self.settled_board().hint, self.session.game().hints_left());
        if let Some(direction) = self.settled_board().hint.and_then(R::hint_direction) {
            cx.say(direction);
        }
    }

    fn stop_clock(&mut self) {
        self.session.run_clock(false);
        self.countdown.stop();
    }
}
