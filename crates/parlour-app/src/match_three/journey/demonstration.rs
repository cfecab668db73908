//! "Show me": a proven win is played on a game of its own, which is never saved and earns nothing.

use parlour_core::Game;
use parlour_core::journey::{Event, Journey, Move, Proofs, Setup, Swap};

use super::steps::{self, Mover, Step};
use super::translate::{board_of, swap_of};
use super::{LevelFigures, LevelSession, words};
use crate::match_three::playback::Playback;
use crate::match_three::{Banner, Board};
use crate::session::AnySession;
use crate::sound::Sound;
use crate::{Context, Effect, Pace, Text, text};

const PROOFS: &str = "match-3-levels";
/// How long each swap is pointed out before it is made.
const POINTING_MS: u32 = 900;

pub struct Demonstration {
    /// The try from which it was asked for.
    pub(super) session: LevelSession,
    start: Journey,
    playback: Playback<LevelFigures>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Loading,
    Missing,
    Playing,
    /// It stops at the next swap.
    Paused,
}

impl Demonstration {
    pub(super) fn start(cx: &mut Context, mut session: LevelSession) -> Self {
        if session.day().is_some() {
            session.mark_assisted(cx);
        }
        let setup = session.round().setup().clone();
        let mut shown = Self {
            session,
            start: Journey::start(&setup),
            playback: Playback::of(Vec::new()),
            state: State::Loading,
        };
        match setup.proof() {
            Some(win) => shown.play(cx, win),
            None => cx.effect(Effect::LoadAsset(PROOFS)),
        }
        shown
    }

    pub(super) fn receive(&mut self, cx: &mut Context, name: &str, asset: Option<String>) {
        if name != PROOFS || self.state != State::Loading {
            return;
        }
        let (proofs, setup) = (asset.and_then(|asset| Proofs::read(&asset).ok()), self.setup().clone());
        self.play(cx, proofs.as_ref().and_then(|proofs| proofs.win(&setup)).unwrap_or_default());
    }

    fn play(&mut self, cx: &mut Context, win: &[Swap]) {
        let steps = steps_of(cx.pace(), self.start.clone(), win);
        self.state = if steps.is_some() { State::Playing } else { State::Missing };
        cx.say(self.remark());
        self.playback = Playback::of(steps.unwrap_or_default());
        self.playback.start_step(cx);
    }

    pub(super) fn set_paused(&mut self, cx: &mut Context, is_paused: bool) {
        if matches!(self.state, State::Playing | State::Paused) {
            self.state = if is_paused { State::Paused } else { State::Playing };
            if !is_paused && !self.is_busy() {
                self.playback.start_step(cx);
            }
        }
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        if self.playback.end_step_if_due(cx) && !(self.is_paused() && self.board().hint.is_some()) {
            self.playback.start_step(cx);
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.state, State::Playing | State::Paused) && self.playback.step().is_none()
    }

    pub fn setup(&self) -> &Setup {
        self.session.round().setup()
    }

    pub fn board(&self) -> Board {
        self.playback.step().map_or_else(|| board_of(self.start.board()), |step| step.board.clone())
    }

    pub fn figures(&self) -> LevelFigures {
        self.playback
            .step()
            .and_then(|step| step.figures.clone())
            .unwrap_or_else(|| LevelFigures::of(&self.start))
    }

    pub fn banner(&self) -> Option<&Banner> {
        self.playback.banner()
    }

    pub fn remark(&self) -> Text {
        if self.state == State::Missing { text::journey_proofs_missing() } else { text::journey_showing() }
    }

    pub fn is_busy(&self) -> bool {
        self.playback.is_playing()
    }

    pub fn is_paused(&self) -> bool {
        self.state == State::Paused
    }
}

/// The steps of a win up to its finale, or `None` if the swaps do not win.
fn steps_of(pace: Pace, mut game: Journey, win: &[Swap]) -> Option<Vec<Step>> {
    let mut steps = vec![steps::opening(pace, &game)];
    for &swap in win {
        let (before, mut board) = (game.clone(), board_of(game.board()));
        board.hint = Some(swap_of(swap));
        let speech = vec![words::direction(swap_of(swap))];
        steps.push(Step { speech, ms: POINTING_MS, ..Step::still(board, Some(LevelFigures::of(&before))) });
        let events = game.play(Move::Swap(swap)).ok()?;
        let finale = events.iter().position(|event| matches!(event, Event::FinaleBegan { .. }));
        steps.extend(steps::of_move(
            pace,
            &before,
            &events[..finale.unwrap_or(events.len())],
            Mover::Demonstration,
        ));
        if finale.is_some() {
            let banner =
                Banner::new(text::journey_your_turn(), Some(text::journey_won_in(game.swaps_used())));
            let last = steps.pop()?;
            steps.push(Step {
                banner: Some(banner),
                sounds: vec![Sound::Level],
                speech: Vec::new(),
                ms: pace.banner * 3 / 2,
                ..last
            });
            return Some(steps);
        }
    }
    None
}
