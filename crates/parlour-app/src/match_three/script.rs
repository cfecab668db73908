//! Gathers what a move's events look and sound like into steps. Every rule set builds its steps with this.

use super::playback::Step;
use super::{Animation, Banner, Board, Effect, Swap};
use crate::sound::Sound;
use crate::{Pace, text};

pub struct Script<Figures> {
    pub pace: Pace,
    /// The figures as they stand after the steps that have been written so far.
    pub figures: Figures,
    /// The step that is being gathered. It ends when something takes time.
    pub next: Step<Figures>,
    steps: Vec<Step<Figures>>,
}

impl<Figures: Clone> Script<Figures> {
    pub(crate) fn new(pace: Pace, board: Board, figures: Figures) -> Self {
        Self { pace, figures, next: Step::still(board, None), steps: Vec::new() }
    }

    pub(crate) fn finish(mut self) -> Vec<Step<Figures>> {
        self.end_step(0);
        self.steps
    }

    pub(crate) fn show(&mut self, animation: Animation) {
        self.next.effects.push(Effect::Board(animation));
    }

    pub(crate) fn animate(&mut self, animation: Animation, sound: Sound) {
        self.show(animation);
        self.sound(sound);
    }

    /// Adds a sound, unless the step has it already: copies that start together would only be louder.
    pub(crate) fn sound(&mut self, sound: Sound) {
        if !self.next.sounds.contains(&sound) {
            self.next.sounds.push(sound);
        }
    }

    pub(crate) fn shake(&mut self) {
        if !self.next.effects.contains(&Effect::Shake) {
            self.next.effects.push(Effect::Shake);
        }
    }

    pub(crate) fn shuffle(&mut self, shuffled: Board, paths: Vec<Swap>) {
        let banner = Banner::new(text::match_three_no_moves(), Some(text::match_three_shuffling()));
        self.show_banner(banner, self.pace.banner * 2 / 3);
        self.next.board = shuffled;
        self.animate(Animation::Shuffle(paths), Sound::Shuffle);
        self.end_step(self.pace.fall * 2);
    }

    pub(crate) fn show_banner(&mut self, banner: Banner, ms: u32) {
        self.next.banner = Some(banner);
        self.end_step(ms);
    }

    pub(crate) fn end_step(&mut self, ms: u32) {
        let following = Step::still(self.next.board.clone(), None);
        let step = std::mem::replace(&mut self.next, following);
        self.steps.push(Step { figures: Some(self.figures.clone()), ms, ..step });
    }
}
