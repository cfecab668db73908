//! The timed and relaxed games' screen: figures, time bar, board and buttons.

use parlour_app::match_three::{Figures, Message, PlayMessage, TimedPlay};
use parlour_app::{Pace, Text, text};

use super::board;
use crate::platform::element::find;
use crate::platform::node::{Node, el};
use crate::platform::tween::{Tween, decimal};
use crate::shell::icon::Icon;
use crate::shell::widgets::{button, figure, stat, tool};
use crate::shell::{dialog, parts};
use crate::view::Shared;

pub fn draw(play: &TimedPlay, shared: Shared) -> Node {
    let figures = play.figures();
    let pause = play.is_paused().then(|| {
        let end = button(text::match_three_end()).on_press(PlayMessage::AskToEnd);
        board::pause(PlayMessage::Resume, [end, button(text::match_three_menu()).on_press(Message::NewGame)])
    });
    let frame = board::frame(play.settled_board(), play.selection(), play.is_busy(), play.banner(), pause);
    let tools = el("div.tools").class("concealed", play.is_paused()).with([
        board::hint_button(figures.hints).on_press(PlayMessage::Hint),
        tool(Icon::Pause, text::pause()).on_press(PlayMessage::Pause),
        tool(Icon::Stop, text::match_three_end()).on_press(PlayMessage::AskToEnd),
    ]);
    el("div.stage").key("play").class("timed", figures.seconds.is_some()).with([
        el("h1.unseen").text(text::match_three_title()),
        hud(figures),
        el("div.board").with(el("div").with(time_bar(figures)).with(frame)),
        board::side(play.remark(), play.session().standing_label(shared.cx)),
        tools,
    ])
}

fn hud(figures: Figures) -> Node {
    let level =
        el("h2").text(text::match_three_level_label()).space().with(stat("level", Text::of(figures.level)));
    let score = figure(text::match_three_score_label(), stat("score", Text::of(figures.score)));
    let swaps = figures
        .seconds
        .is_none()
        .then(|| figure(text::match_three_swaps_label(), stat("swaps", Text::of(figures.swaps))));
    let progress = el("span")
        .with(stat("progress", Text::of(figures.progress)))
        .text(Text::of(" / "))
        .with(stat("goal", Text::of(figures.goal)));
    let goal = el("div.panel.goal").with([
        el("span.label").text(text::match_three_goal_label()).space(),
        progress,
        parts::meter(text::match_three_goal_label(), figures.progress, figures.goal),
    ]);
    el("div.hud").with([level, el("div.figures").with(score.class("score", true)).with(swaps), goal])
}

fn time_bar(figures: Figures) -> Option<Node> {
    let seconds = figures.seconds?;
    let share = (f64::from(seconds) / f64::from(figures.level_seconds)).min(1.0);
    Some(el("div.time").class("low", figures.is_time_short()).with([
        el("div.meter").attr("aria-hidden", "true").style("--value", decimal(share)),
        el("span.unseen").text(text::match_three_seconds_label()).space(),
        stat("time", Text::of(seconds)),
    ]))
}

pub fn end_question(play: &TimedPlay) -> Option<Node> {
    let detail = play.end_question()?;
    Some(dialog::confirm(text::match_three_end_question(), detail, text::match_three_end(), PlayMessage::End))
}

pub fn pulse_time(pace: Pace) {
    if let Some(time) = find("[data-stat=time]") {
        Tween::new(pace, pace.fall).track("scale", &["1", "1.25", "1"]).play(&time);
    }
}
