//! The map: one chapter's place, with what the next stars build and the ways on.

use parlour_app::match_three::Message;
use parlour_app::match_three::journey::{Chapter, JourneyMessage, Map, MapLevel, words};
use parlour_app::{Text, text};

use super::painting;
use crate::platform::element::find;
use crate::platform::node::{Node, el, picture};
use crate::shell::icon::Icon;
use crate::shell::parts;
use crate::shell::widgets::{actions, button, icon_button, primary, scroller};

pub fn draw(map: &Map) -> Node {
    let chapter = map.chapter();
    let turn = |icon, label, number: u32| {
        let is_there = (1..=map.last_chapter()).contains(&number);
        icon_button(icon, label).enabled(is_there).on_press(JourneyMessage::ShowChapter(number))
    };
    let heading = el("div.chapter").with([
        turn(Icon::Back, text::journey_previous_chapter(), chapter.number - 1),
        parts::title(chapter.name(), Some(chapter.idea())),
        turn(Icon::Forward, text::journey_next_chapter(), chapter.number + 1),
    ]);
    let next = map.stars.next_level().map(|number| {
        primary(text::journey_play_level(number))
            .class("large", true)
            .focused()
            .on_press(JourneyMessage::OpenLevel(number))
    });
    let menu = button(text::match_three_menu()).on_press(Message::NewGame);
    let menu = if next.is_none() { menu.focused() } else { menu };
    el("div.tour.map").with([
        heading,
        scroller("div.easel", text::journey_map()).with(painting::on_map(&chapter, level)),
        outlook(&chapter, map.level_to_improve()),
        actions(menu).with(next),
    ])
}

fn outlook(chapter: &Chapter, level_to_improve: Option<u32>) -> Node {
    let shown = chapter.next_thing().unwrap_or(chapter.built());
    let improve = level_to_improve.map(|number| {
        button(text::journey_improve(number)).class("plain", true).on_press(JourneyMessage::OpenLevel(number))
    });
    let words = el("p").with(el("b").text(chapter.count_of_stars())).space().text(chapter.outlook());
    el("div.panel.outlook")
        .with([picture("img.trimming", &painting::thing_file(chapter, shown)), words])
        .with(improve)
}

fn level(level: &MapLevel) -> Node {
    let name = if level.is_reached {
        text::match_three_level(level.number)
    } else {
        text::journey_locked(level.number)
    };
    let about = [words::level_name(level.number)].into_iter().chain(level.is_hard.then(text::journey_hard));
    let badge = parts::badge("button.badge", Text::of(level.number.to_string()), level.stars > 0)
        .attr("type", "button")
        .label(name)
        .attr("title", text::commas(about).to_string())
        .flag("disabled", !level.is_reached)
        .on_press(JourneyMessage::OpenLevel(level.number));
    if level.is_next { badge.attr("aria-current", "step") } else { badge }
}

/// A short window shows only part of the path.
pub fn scroll_to_marker() {
    if let Some(level) = find(".painting li:has([aria-current])") {
        level.scroll_into_view();
    }
}
