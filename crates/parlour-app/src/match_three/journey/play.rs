//! A level on the screen: its swaps, its hints and its pause.

use parlour_core::journey::{self as rules, Move, Refusal};

use super::steps::{self, Step};
use super::translate::{board_of, cell_at, swap_of};
use super::{JourneyMessage, LevelFigures, LevelSession, words};
use crate::input::{Cursor, Input, Key, Pointer};
use crate::match_three::board::notation;
use crate::match_three::playback::Playback;
use crate::match_three::selection::Request;
use crate::match_three::{Animation, Banner, Board, Effect, RESUME_ID, Selection, Swap, hint};
use crate::session::AnySession;
use crate::{Context, Text, text};

pub struct LevelPlay {
    pub(super) session: LevelSession,
    playback: Playback<LevelFigures>,
    selection: Selection,
    is_paused: bool,
    /// Why the last hint or swap was refused, where the board does not make that plain.
    refusal: Option<Text>,
}

impl LevelPlay {
    pub(super) fn start(cx: &mut Context, mut session: LevelSession) -> Self {
        session.save(cx);
        let mut opening = steps::opening(cx.pace(), session.game());
        let mut play = Self::resume(session);
        let lesson =
            play.lesson_swap().map(|swap| text::journey_lesson_swap(notation(swap.from), notation(swap.to)));
        let details = [words::status(&play.figures())].into_iter().chain(play.remark()).chain(lesson);
        let title = words::title(play.session.round().setup());
        opening.speech.push(text::match_three_banner_aloud(title, text::sentences(details)));
        play.show(cx, vec![opening]);
        cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
        play
    }

    /// With no clock to stop, a saved level comes back ready to play.
    pub(super) fn resume(session: LevelSession) -> Self {
        let selection = Selection::on(&board_of(session.game().board()));
        Self { session, playback: Playback::of(Vec::new()), selection, is_paused: false, refusal: None }
    }

    pub fn session(&self) -> &LevelSession {
        &self.session
    }

    pub fn board(&self) -> Board {
        self.playback.step().map_or_else(|| self.settled_board(), |step| step.board.clone())
    }

    /// The board as it will be once everything has stopped moving.
    pub fn settled_board(&self) -> Board {
        let mut board = board_of(self.session.game().board());
        board.hint = self.session.game().hint().map(swap_of).or(self.lesson_swap());
        board
    }

    pub fn figures(&self) -> LevelFigures {
        let trailing = self.playback.step().and_then(|step| step.figures.clone());
        trailing.unwrap_or_else(|| LevelFigures::of(self.session.game()))
    }

    pub fn banner(&self) -> Option<&Banner> {
        self.playback.banner()
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The line beside the board.
    pub fn remark(&self) -> Option<Text> {
        let lesson = || words::lesson(self.session.round().setup(), self.session.game());
        if self.session.is_over() { None } else { self.refusal.clone().or_else(lesson) }
    }

    pub fn is_busy(&self) -> bool {
        self.playback.is_playing()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the level is over, and all of that has been shown or skipped.
    pub(super) fn is_finished(&self) -> bool {
        self.session.is_over() && !self.is_busy()
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: JourneyMessage) {
        match message {
            JourneyMessage::SkipFinale if self.figures().is_finale => {
                self.playback = Playback::of(Vec::new())
            }
            _ if self.session.is_over() => {}
            JourneyMessage::Hint if !self.is_paused => {
                self.request(cx, Request::Hint);
                cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
            }
            JourneyMessage::Pause if !self.is_paused => {
                self.is_paused = true;
                self.playback.hold();
                self.selection.clear();
                cx.effect(Effect::Board(Animation::Stop));
                cx.effect(crate::Effect::Focus(RESUME_ID));
                cx.say(text::match_three_paused_aloud());
            }
            JourneyMessage::Resume if self.is_paused => {
                self.is_paused = false;
                cx.effect(crate::Effect::Focus(Cursor::GRID_ID));
                self.go_on(cx);
            }
            _ => {}
        }
    }

    pub(super) fn handle_input(&mut self, cx: &mut Context, input: Input) {
        match input {
            Input::Key(Key::Activate | Key::Escape) | Input::Pointer { event: Pointer::Down(_), .. }
                if self.figures().is_finale =>
            {
                self.update(cx, JourneyMessage::SkipFinale);
            }
            Input::Key(Key::Escape | Key::Character('p')) => {
                self.update(cx, if self.is_paused { JourneyMessage::Resume } else { JourneyMessage::Pause });
            }
            Input::Key(Key::Character('h')) => self.update(cx, JourneyMessage::Hint),
            Input::Key(Key::Character('g')) => cx.say(words::status(&LevelFigures::of(self.session.game()))),
            _ if self.is_paused => {}
            _ => {
                let is_covered = self.banner().is_some() || self.session.is_over();
                if let Some(swap) = self.selection.read(cx, input, &self.board(), is_covered) {
                    self.request(cx, Request::Swap(swap));
                }
            }
        }
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if self.playback.end_step_if_due(cx) {
            self.go_on(cx);
        }
    }

    /// Ends the try unseen, so that starting again leaves no unfinished game behind.
    pub(super) fn give_up(mut self, cx: &mut Context) -> LevelSession {
        self.session.play(cx, Move::Stop).ok();
        self.session
    }

    /// The swap that shows a level's idea. It is pointed out for free.
    fn lesson_swap(&self) -> Option<Swap> {
        let game = self.session.game();
        if game.swaps_used() == 0 { game.level().lesson().map(swap_of) } else { None }
    }

    fn show(&mut self, cx: &mut Context, steps: Vec<Step>) {
        self.playback = Playback::of(steps);
        self.go_on(cx);
    }

    /// Shows the next step. After the last one, a move that was kept is made.
    fn go_on(&mut self, cx: &mut Context) {
        if let Some(step) = self.playback.start_step(cx) {
            self.selection.follow(step);
        } else if let Some(request) = self.selection.take_kept() {
            self.request(cx, request);
        }
    }

    fn request(&mut self, cx: &mut Context, request: Request) {
        match request {
            _ if self.session.is_over() => {}
            _ if self.is_busy() => self.selection.keep(request),
            Request::Swap(swap) => self.swap(cx, swap),
            Request::Hint => self.hint(cx),
        }
    }

    /// Plays and saves a move. A level has no clock, so the session's own is stopped again.
    fn commit(&mut self, cx: &mut Context, chosen: Move) -> Result<Vec<rules::Event>, Refusal> {
        let events = self.session.play(cx, chosen);
        self.session.run_clock(false);
        events
    }

    fn swap(&mut self, cx: &mut Context, swap: Swap) {
        let (Some(from), Some(to)) = (cell_at(swap.from), cell_at(swap.to)) else { return };
        let before = self.session.game().clone();
        let played = self.commit(cx, Move::Swap(rules::Swap { from, to }));
        self.refusal = match played {
            Err(Refusal::Chained) => Some(text::journey_refused_chained()),
            Err(Refusal::NoPiece) => Some(text::journey_refused_no_piece()),
            _ => None,
        };
        let steps = match played {
            Ok(events) => {
                let mut steps = steps::of_move(cx.pace(), &before, &events);
                if before.swaps_used() == 0
                    && let Some(last) = steps.last_mut()
                {
                    last.speech.extend(self.remark());
                }
                steps
            }
            Err(_) => vec![Step::refusal(cx.pace(), self.board(), swap, self.refusal.clone())],
        };
        self.show(cx, steps);
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.settled_board().hint.is_none()
            && self.commit(cx, Move::Hint).is_ok()
            && self.session.day().is_some()
        {
            self.session.mark_assisted(cx);
        }
        self.refusal = hint::tell(cx, self.settled_board().hint, self.session.game().hints_left());
    }
}
