//! The figures that always show.

use parlour_app::match_three::Figures;
use parlour_app::{Pace, Text, text};

use crate::platform::element::find;
use crate::platform::node::{Node, el};
use crate::platform::tween::{Tween, percent, shake};
use crate::shell::widgets::{figure, stat};

pub fn draw(figures: Figures) -> Node {
    let time = stat("time", figures.seconds.map_or(Text::of('∞'), Text::of));
    let row = el("div.figures").with([
        figure(text::match_three_level_label(), stat("level", Text::of(figures.level))),
        figure(text::match_three_score_label(), stat("score", Text::of(figures.score))),
        figure(text::time_label(), time.class("urgent", figures.is_time_short())),
        figure(text::match_three_hints_label(), stat("hints", Text::of(figures.hints))),
    ]);
    let progress = el("p")
        .with(el("span.label").text(text::match_three_goal_label()).space())
        .with(stat("progress", Text::of(figures.progress)))
        .text(Text::of(" / "))
        .with(stat("goal", Text::of(figures.goal)));
    let share = f64::from(figures.progress.min(figures.goal)) / f64::from(figures.goal);
    let bar = el("div.bar").with(el("i").style("translate", percent(share - 1.0)));
    el("div.hud").with([row, el("div.goal").with([progress, bar])])
}

pub fn pulse_time(pace: Pace) {
    if let Some(time) = find("[data-stat=time]") {
        Tween::new(pace, pace.fall).track("scale", &["1", "1.25", "1"]).play(&time);
    }
}

pub fn shake_hints(pace: Pace) {
    if let Some(hints) = find("[data-stat=hints]") {
        shake(pace, &hints);
    }
}
