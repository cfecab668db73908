//! Shows what a move did, one step after another. The move itself is already played and saved.

use std::collections::VecDeque;

use super::board::notation;
use super::{Animation, Banner, Board, Effect, Swap};
use crate::sound::Sound;
use crate::{Context, Pace, Text, Timer, text};

/// What the page shows for a moment, and what is seen and heard as that moment begins.
#[derive(Clone, Debug)]
pub struct Step<Figures> {
    pub board: Board,
    /// With `None`, the game's own figures show.
    pub figures: Option<Figures>,
    pub banner: Option<Banner>,
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    pub speech: Vec<Text>,
    pub vibration_ms: Option<u32>,
    pub ms: u32,
}

impl<Figures> Step<Figures> {
    /// A step in which nothing happens yet.
    pub(crate) fn still(board: Board, figures: Option<Figures>) -> Self {
        Self {
            board,
            figures,
            banner: None,
            effects: Vec::new(),
            sounds: Vec::new(),
            speech: Vec::new(),
            vibration_ms: None,
            ms: 0,
        }
    }

    /// The step of a swap that is not allowed. With no other `reason`, it makes no match.
    pub(crate) fn refusal(pace: Pace, board: Board, swap: Swap, reason: Option<Text>) -> Self {
        let no_match = || text::MatchThreeNoMatch { from: notation(swap.from), to: notation(swap.to) }.text();
        Self {
            effects: vec![Effect::Board(Animation::Refuse(swap))],
            sounds: vec![Sound::Refuse],
            speech: vec![reason.unwrap_or_else(no_match)],
            ms: pace.swap * 3,
            ..Self::still(board, None)
        }
    }
}

pub struct Playback<Figures> {
    /// The first is the one that shows.
    steps: VecDeque<Step<Figures>>,
    /// The end of the first step. There is none while the steps wait to be started.
    step_end: Option<Timer>,
}

impl<Figures> Playback<Figures> {
    /// Steps that wait for [`Self::start_step`].
    pub(crate) fn of(steps: Vec<Step<Figures>>) -> Self {
        Self { steps: steps.into(), step_end: None }
    }

    pub(crate) fn step(&self) -> Option<&Step<Figures>> {
        self.steps.front()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.step_end.is_some()
    }

    pub(crate) fn banner(&self) -> Option<&Banner> {
        if self.is_playing() { self.step()?.banner.as_ref() } else { None }
    }

    /// Starts the next step that takes time, and returns it. Returns `None` when all have been shown.
    pub(crate) fn start_step(&mut self, cx: &mut Context) -> Option<&Step<Figures>> {
        while let Some(step) = self.steps.front() {
            step.effects.iter().for_each(|effect| cx.effect(effect.clone()));
            step.sounds.iter().for_each(|&sound| cx.sound(sound));
            step.vibration_ms.iter().for_each(|&ms| cx.vibrate(ms));
            step.speech.iter().for_each(|words| cx.say(words.clone()));
            if let Some(banner) = &step.banner {
                cx.say(banner.aloud());
            }
            if step.ms > 0 {
                self.step_end = Some(cx.after(step.ms));
                break;
            }
            self.steps.pop_front();
        }
        self.step()
    }

    /// Drops the step that shows if its time is over, and returns whether it was.
    pub(crate) fn end_step_if_due(&mut self, cx: &Context) -> bool {
        let is_due = cx.take_due(&mut self.step_end);
        if is_due {
            self.steps.pop_front();
        }
        is_due
    }

    /// Stops, and skips to the first banner. Motion can be missed, but a banner has something to tell.
    pub(crate) fn hold(&mut self) {
        self.step_end = None;
        let first_banner = self.steps.iter().position(|step| step.banner.is_some());
        self.steps.drain(..first_banner.unwrap_or(self.steps.len()));
    }
}
