//! The road: five opponents along a path, and the steps of the stage that is looked at.

use parlour_app::connect_four::training::{Choice, Road, RoadStep, STAGE_COUNT, Stop, TrainingMessage};
use parlour_app::{Text, text};
use parlour_core::connect_four::Colour;

use super::board::token;
use super::game_screen::face;
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::decimal;
use crate::shell::icon::Icon;
use crate::shell::parts::PickerOption;
use crate::shell::widgets::tag;

pub fn stages(road: &Road, shown: usize) -> Node {
    el("ol.stages")
        .label(text::c4_road_stages())
        .with((0..STAGE_COUNT).map(|index| stage(road, index, shown)))
}

/// A stretch of the path, which turns gold as its steps are done, and the opponent who waits at its end.
fn stage(road: &Road, index: usize, shown: usize) -> Node {
    let (done, count) = (road.done_in(index), road.0[index].len());
    let button = el("button.badge")
        .attr("type", "button")
        .class("done", road.is_complete(index))
        .label(text::c4_stage_name(index + 1))
        .attr("aria-description", text::C4RoadStepsDone { done, count }.text().to_string())
        .state("aria-pressed", index == shown)
        .with(face(index as u8 + 1))
        .on_press(TrainingMessage::Open(Choice::Stage(index)));
    let has_marker = index == road.current_stage() && !road.is_complete(index);
    let stretch = el("span.stretch")
        .style("--value", decimal(done as f64 / count.max(1) as f64))
        .with(has_marker.then(|| token(Colour::Red)));
    el("li").with([stretch, button])
}

pub fn steps(road: &Road, stage: usize) -> Node {
    let next = road.next();
    let item = |stop: &Stop| el("li").class("done", stop.is_done).with(step(stop, next == Some(stop.step)));
    el("ol.picker.rows.steps").with(road.0[stage].iter().map(item))
}

fn step(stop: &Stop, is_next: bool) -> Node {
    let sign = match stop.step {
        RoadStep::Lesson(_) => picture("img", "connect-four/lessons.svg"),
        RoadStep::Drills(_) | RoadStep::PerfectCourse => Icon::Redo.draw(),
        RoadStep::Opponent(level) => face(level),
    };
    let option = PickerOption {
        picture: el("span.badge").class("done", stop.is_done).with(sign),
        name: stop.step.name(),
        about: stop.about.clone(),
        tag: is_next.then(|| tag(text::c4_lesson_is_next()).class("gold", true)),
    };
    let button = option.button().on_press(TrainingMessage::Take(stop.step));
    match (is_next, stop.is_done) {
        (true, _) => button.attr("aria-current", "step"),
        // The tick is only a picture, so screen readers get a description.
        (_, true) => button.attr("aria-description", done_words(stop).to_string()),
        _ => button,
    }
}

fn done_words(stop: &Stop) -> Text {
    text::commas([text::c4_lesson_is_done(), stop.about.clone()])
}
