//! "Beat Perfect", which is learnt backward: won endings of growing length, then the opening, then the whole game.

mod attempt;
mod runs;
mod slips;
pub(super) mod steps;

use parlour_core::connect_four::Colour;
use parlour_records::{GameId, GameRecord, Mode, PerfectStep};

pub use self::attempt::Attempt;
pub(crate) use self::runs::progress;
pub use self::runs::{PerfectProgress, PerfectRuns};
pub use self::steps::{STEPS, step_name};
use super::engine::Engine;
use super::playback::branch;
use super::table::{Table, TableEvent};
use super::{GameRound, route};
use crate::input::Cursor;
use crate::sound::Sound;
use crate::{Celebration, Context, Effect, Event, ShareLink, Text, Timer, text};

/// The id of the button that leads on from a finished step.
pub const NEXT_ID: &str = "next-step";
/// How long the winning four is shown before the crown takes the screen.
const CROWN_WAIT_MS: u32 = 1600;

#[derive(Clone, Debug)]
pub enum PerfectMessage {
    Open(PerfectStep),
    /// Goes on from a finished step.
    Next,
    /// Leaves this game for a new one of the same step.
    StartAgain,
    Hint,
    /// Takes a wrong move back.
    TryAgain,
}

pub struct BeatPerfect {
    pub step: PerfectStep,
    /// There is none while an ending is being set up.
    pub attempt: Option<Attempt>,
    pub runs: PerfectRuns,
    /// Whether the book or the worker is missing. No weaker opponent can replace Perfect here.
    pub is_unavailable: bool,
    /// The step to come back to after a second try.
    last_step: PerfectStep,
    /// Picks the ending that is being set up.
    seed: u32,
    crown_wait: Option<Timer>,
}

/// What the screen shows.
impl BeatPerfect {
    pub fn table(&self) -> Option<&Table> {
        self.attempt.as_ref().map(|attempt| &attempt.table)
    }

    /// Whether the crown has taken the place of the board.
    pub fn shows_crown(&self) -> bool {
        self.crown_wait.is_none() && self.attempt.as_ref().is_some_and(Attempt::earns_crown)
    }

    /// What has just happened, or else the task.
    pub fn words(&self) -> Text {
        match &self.attempt {
            Some(attempt) if attempt.is_finished() => attempt.praise(&self.runs),
            _ if self.is_unavailable => text::c4_perfect_unavailable(),
            None => text::c4_perfect_setting_up(),
            Some(Attempt { table, .. }) if self.is_guided() && table.shown().place() == 0 => {
                text::c4_perfect_guided_prompt()
            }
            Some(Attempt { table, .. }) if table.remark != Text::default() => table.remark.clone(),
            Some(Attempt { table, .. })
                if table.session.round().place() == table.session.mode().given_moves() =>
            {
                steps::prompt(self.step)
            }
            Some(_) => text::c4_perfect_still_won(),
        }
    }

    pub(super) fn screen_name(&self) -> String {
        let state = self.attempt.as_ref().map(|attempt| {
            let table = &attempt.table;
            format!("{} {} {}", table.board.choice_count(), attempt.is_finished(), table.is_refuted())
        });
        format!("perfect {} {} {}", self.seed, self.shows_crown(), state.unwrap_or_default())
    }

    pub(super) fn links(&self) -> Vec<ShareLink> {
        let position = self.table().map(|table| route::position_link(table.shown()));
        [route::perfect_link(self.step)].into_iter().chain(position).collect()
    }
}

/// What the player does.
impl BeatPerfect {
    /// Opens `step`, or else whatever is next.
    pub(super) fn new(cx: &mut Context, engine: &mut Engine, step: Option<PerfectStep>) -> Box<Self> {
        let mut screen = Self::empty(cx);
        match step {
            Some(step) => screen.open(cx, step),
            None => screen.open_next(cx),
        }
        screen.consult(cx, engine);
        screen
    }

    pub(super) fn resume(
        cx: &mut Context,
        engine: &mut Engine,
        step: PerfectStep,
        record: GameRecord,
    ) -> Option<Box<Self>> {
        let (mut screen, attempt) = (Self::empty(cx), Attempt::resume(cx, step, record)?);
        screen.show(cx, step, Some(attempt));
        screen.consult(cx, engine);
        Some(screen)
    }

    fn empty(cx: &mut Context) -> Box<Self> {
        Box::new(Self {
            step: STEPS[0],
            attempt: None,
            runs: PerfectRuns::read(cx),
            is_unavailable: false,
            last_step: STEPS[0],
            seed: 0,
            crown_wait: None,
        })
    }

    pub(super) fn update(&mut self, cx: &mut Context, engine: &mut Engine, message: PerfectMessage) {
        match (message, &mut self.attempt) {
            (PerfectMessage::Open(step), _) => self.open(cx, step),
            (PerfectMessage::Next, Some(attempt)) if attempt.leads_on() => self.open_next(cx),
            (PerfectMessage::StartAgain, _) => self.begin(cx, self.last_step),
            (PerfectMessage::Hint, Some(attempt)) => attempt.table.ask_for_hint(),
            (PerfectMessage::TryAgain, Some(attempt)) if attempt.table.is_refuted() => {
                attempt.table.take_back_wrong_move(cx);
                attempt.table.remark = text::c4_perfect_taken_back();
                cx.effect(Effect::Focus(Cursor::GRID_ID));
            }
            _ => {}
        }
        self.consult(cx, engine);
    }

    pub(super) fn handle(&mut self, cx: &mut Context, engine: &mut Engine, event: &Event) {
        match event {
            Event::Refresh => self.runs = PerfectRuns::read(cx),
            Event::Wake if cx.take_due(&mut self.crown_wait) => {
                cx.sound(Sound::Perfect);
                cx.effect(Effect::Celebrate(Celebration::Crown));
            }
            _ => {}
        }
        let is_guided = self.is_guided();
        if let Some(Attempt { table, .. }) = &mut self.attempt {
            let was_refuted = table.is_refuted();
            match table.handle(cx, event, self.is_unavailable) {
                Some(TableEvent::Refused) => cx.say(table.remark.clone()),
                Some(TableEvent::Landed) if is_guided => table.ask_for_hint(),
                _ if was_refuted && !table.is_refuted() => table.remark = text::c4_perfect_taken_back(),
                _ => {}
            }
        }
        self.consult(cx, engine);
    }

    /// Nobody can be asked for an opening that they have never seen, so the first run shows each move.
    fn is_guided(&self) -> bool {
        self.step == PerfectStep::Opening && self.runs.latest(self.step).is_none()
    }

    fn consult(&mut self, cx: &mut Context, engine: &mut Engine) {
        let empty_board = GameRound::new(Colour::Red);
        let can_solve = engine.can_solve(self.table().map_or(&empty_board, |table| table.session.round()));
        if !can_solve && !self.is_unavailable {
            engine.rest(cx);
            cx.say(text::c4_perfect_unavailable());
        }
        self.is_unavailable = !can_solve;
        if can_solve
            && self.attempt.is_none()
            && let Some(moves) =
                steps::tokens_left(self.step).and_then(|left| engine.won_position(cx, self.seed, left))
        {
            let mut position = branch(&empty_board, &moves);
            position.go_to(moves.len());
            let attempt = Attempt::begin(cx, self.step, position);
            self.show(cx, self.step, Some(attempt));
        }
        let Some(attempt) = &mut self.attempt else { return };
        if can_solve && attempt.table.consult(cx, engine) == Some(TableEvent::WrongMove) {
            attempt.count_slip(cx);
        }
        if attempt.is_finished() && !attempt.table.session.is_over() {
            attempt.record(cx);
            self.runs = PerfectRuns::read(cx);
            cx.say(attempt.praise(&self.runs));
            if attempt.earns_crown() {
                attempt.table.celebrate(cx, Sound::Win, None);
                self.crown_wait = Some(cx.after(CROWN_WAIT_MS));
            } else {
                let is_run = attempt.is_clean() && self.step != PerfectStep::SecondTry;
                let size = if self.runs.is_done(self.step) { Celebration::Win } else { Celebration::Small };
                attempt.table.celebrate(
                    cx,
                    if is_run { Sound::Win } else { Sound::RightAnswer },
                    is_run.then_some(size),
                );
                cx.effect(Effect::Focus(NEXT_ID));
            }
        }
    }

    fn open_next(&mut self, cx: &mut Context) {
        match slips::due(cx, &self.runs) {
            Some(position) => {
                let attempt = Attempt::begin(cx, PerfectStep::SecondTry, position);
                self.show(cx, PerfectStep::SecondTry, Some(attempt));
            }
            None => self.open(cx, self.runs.next_step(self.last_step)),
        }
    }

    /// A game that was left part-way goes on, unless the step has been played to its end since.
    fn open(&mut self, cx: &mut Context, step: PerfectStep) {
        let is_wanted = |record: &GameRecord| {
            matches!(record.mode, Mode::BeatPerfect { step: stored, .. } if stored == step)
                && Some(record.saved_at) > self.runs.latest(step)
        };
        let underway = cx.store.games_underway(GameId::ConnectFour).into_iter().find(is_wanted);
        match underway.and_then(|record| Attempt::resume(cx, step, record)) {
            Some(attempt) => self.show(cx, step, Some(attempt)),
            None => self.begin(cx, step),
        }
    }

    fn begin(&mut self, cx: &mut Context, step: PerfectStep) {
        let is_ending = steps::tokens_left(step).is_some();
        let attempt = (!is_ending).then(|| Attempt::begin(cx, step, GameRound::new(Colour::Red)));
        self.show(cx, step, attempt);
    }

    fn show(&mut self, cx: &mut Context, step: PerfectStep, attempt: Option<Attempt>) {
        (self.step, self.attempt, self.seed, self.crown_wait) = (step, attempt, cx.random_seed(), None);
        if step != PerfectStep::SecondTry {
            self.last_step = step;
        }
        cx.say(text::commas([step_name(step), self.words()]));
        let is_guided = self.is_guided();
        if let Some(attempt) = &mut self.attempt {
            if is_guided {
                attempt.table.ask_for_hint();
            }
            if !attempt.earns_crown() {
                cx.effect(Effect::Focus(if attempt.is_finished() { NEXT_ID } else { Cursor::GRID_ID }));
            }
        }
    }
}
