//! The figures that always show.

use parlour_core::match_three::MatchThree;

use crate::old::board::tween::{Pace, percent};
use crate::old::platform::dom::{El, el};
use crate::old::shell::widgets::{figure, stat};
use crate::old::shell::words::grouped;

/// From here on the clock ticks and turns red.
pub const LAST_SECONDS: u32 = 5;

/// What the figures say. During a cascade they trail the game, to rise wave by wave.
#[derive(Clone, Copy)]
pub struct Figures {
    pub level: u32,
    pub score: u32,
    pub progress: u32,
    pub goal: u32,
    pub hints: u32,
    pub seconds: Option<u32>,
}

impl Figures {
    pub fn of(game: &MatchThree, clock_ms: u32) -> Self {
        Self {
            level: game.level(),
            score: game.score(),
            progress: game.progress(),
            goal: game.goal(),
            hints: game.hints_left(),
            seconds: game.seconds_left(clock_ms),
        }
    }
}

#[derive(Clone)]
pub struct Hud {
    element: El,
    level: El,
    score: El,
    time: El,
    hints: El,
    progress: El,
    goal: El,
    bar: El,
}

impl Hud {
    pub fn new() -> Self {
        let [level, score, time, hints, progress, goal] =
            ["level", "score", "time", "hints", "progress", "goal"].map(stat);
        let bar = el("i");
        let figures = [("Level", &level), ("Score", &score), ("Time", &time), ("Hints", &hints)];
        let toward =
            el("p").with(&[el("span.label").text("Goal "), progress.clone()]).words(" / ").add(&goal);
        let element = el("div.hud").with(&[
            el("div.figures").with(&figures.map(|(label, value)| figure(label, value))),
            el("div.goal").with(&[toward, el("div.bar").add(&bar)]),
        ]);
        Self { element, level, score, time, hints, progress, goal, bar }
    }

    pub fn element(&self) -> &El {
        &self.element
    }

    pub fn draw(&self, figures: &Figures) {
        self.level.text(&grouped(figures.level));
        self.score.text(&grouped(figures.score));
        self.hints.text(&grouped(figures.hints));
        self.progress.text(&grouped(figures.progress));
        self.goal.text(&grouped(figures.goal));
        self.time.text(&figures.seconds.map_or("∞".to_owned(), |seconds| seconds.to_string()));
        self.time.class("urgent", figures.seconds.is_some_and(|seconds| seconds <= LAST_SECONDS));
        let share = f64::from(figures.progress.min(figures.goal)) / f64::from(figures.goal);
        self.bar.style("translate", &percent(share - 1.0));
    }

    pub fn pulse_time(&self, pace: Pace) {
        pace.tween(pace.fall).track("scale", &["1", "1.25", "1"]).play(&self.time);
    }

    pub fn shake_hints(&self) {
        Pace::current().shake(&self.hints);
    }
}
