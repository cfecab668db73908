//! A level on the screen: the shared controller, and what the journey adds between two swaps.

use std::ops::Deref;

use parlour_core::journey::{Journey, Stage};

use super::translate::swap_of;
use super::{LevelFigures, LevelSession, Stars, Tip};
use crate::input::{Input, Pointer};
use crate::match_three::board::notation;
use crate::match_three::{Animation, Board, Effect, Play, PlayMessage};
use crate::sound::Sound;
use crate::{Context, Text, Timer, text};

/// How long the player may do nothing before two gems move a little to suggest a swap.
const IDLE_MS: u32 = 8000;

pub struct LevelPlay {
    pub(super) play: Play<Journey>,
    /// The stars as they stood before this try could add any.
    pub(super) earlier_stars: Stars,
    /// The swaps that had been made when the board last came to rest.
    turn: Option<u32>,
    tip: Option<Tip>,
    /// The tips of this try's turns so far.
    given_tips: Vec<Tip>,
    idle: Option<Timer>,
    has_stirred: bool,
}

impl Deref for LevelPlay {
    type Target = Play<Journey>;

    fn deref(&self) -> &Play<Journey> {
        &self.play
    }
}

impl LevelPlay {
    pub(super) fn start(cx: &mut Context, session: LevelSession) -> Self {
        let play = Play::start(cx, session);
        Self::new(cx, play)
    }

    pub(super) fn resume(cx: &mut Context, session: LevelSession) -> Self {
        let play = Play::resume(cx, session, Vec::new());
        Self::new(cx, play)
    }

    fn new(cx: &mut Context, play: Play<Journey>) -> Self {
        let (turn, tip, given_tips, idle, has_stirred) = Default::default();
        let mut level =
            Self { play, earlier_stars: Stars::read(cx), turn, tip, given_tips, idle, has_stirred };
        level.follow(cx, true);
        level
    }

    /// The board at rest, with what the tip is about lit.
    pub fn lit_board(&self) -> Board {
        let mut board = self.settled_board();
        board.lit = self.tip.filter(|_| !self.is_busy()).map(|tip| tip.spots(&board)).unwrap_or_default();
        board
    }

    /// The line beside the board.
    pub fn line(&self) -> Option<Text> {
        let own = || self.tip.map(Tip::words).or_else(|| self.figures().last_swaps_warning());
        self.remark().or_else(own).filter(|_| !self.session().is_over())
    }

    pub(super) fn update(&mut self, cx: &mut Context, message: PlayMessage) {
        self.play.update(cx, message);
        self.follow(cx, true);
    }

    pub(super) fn handle_input(&mut self, cx: &mut Context, input: Input) {
        let is_hover = matches!(input, Input::Pointer { event: Pointer::Move(_), .. });
        self.play.handle_input(cx, input);
        self.follow(cx, !is_hover);
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.play.wake(cx);
        self.follow(cx, false);
        if cx.take_due(&mut self.idle) {
            self.stir(cx);
        }
    }

    /// Cancels this turn's idle hint, because the player has looked away and would not see it.
    pub(super) fn look_away(&mut self) {
        (self.idle, self.has_stirred) = (None, true);
    }

    /// Notices a new turn, and counts idle time from the last thing that happened.
    fn follow(&mut self, cx: &mut Context, has_player_acted: bool) {
        if self.is_busy() || self.is_paused() || self.session().is_over() {
            self.idle = None;
            return;
        }
        let turn = Some(self.session().game().swaps_used());
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.begin_turn(cx);
        }
        // Everyone plays a day's level on the same terms.
        let may_stir = !self.has_stirred && !matches!(self.session().round().setup().stage(), Stage::Day(_));
        if may_stir && (has_player_acted || self.idle.is_none()) {
            self.idle = Some(cx.after(IDLE_MS));
        }
    }

    fn begin_turn(&mut self, cx: &mut Context) {
        (self.has_stirred, self.idle) = (false, None);
        let (board, stage) = (self.settled_board(), self.session().round().setup().stage());
        let is_due = |tip: &Tip| !self.given_tips.contains(tip) && !tip.is_lesson_of(stage);
        self.tip = Tip::new_on(&board, &self.earlier_stars).find(is_due).filter(|_| self.remark().is_none());
        if let Some(tip) = self.tip {
            self.given_tips.push(tip);
            cx.say(tip.words());
        }
        if LevelFigures::of(self.session().game()).are_swaps_last() {
            cx.sound(Sound::Heartbeat);
            cx.effect(Effect::LastSwaps);
        }
    }

    fn stir(&mut self, cx: &mut Context) {
        self.has_stirred = true;
        let is_pointed_out = self.settled_board().hint.is_some();
        if let Some(swap) = self.session().game().modest_swap().map(swap_of).filter(|_| !is_pointed_out) {
            cx.effect(Effect::Board(Animation::Stir(swap)));
            cx.say(text::JourneyStir { from: notation(swap.from), to: notation(swap.to) }.text());
        }
    }
}
