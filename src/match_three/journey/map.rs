//! The six chapters, each with its ten levels along a road.

use parlour_app::match_three::journey::{Chapter, JourneyMessage, Map, MapLevel, Stars};
use parlour_app::match_three::{Cover, Message, Piece};
use parlour_app::{Text, text};
use parlour_core::journey::Colour;

use crate::match_three::pictures::Picture;
use crate::platform::element::find;
use crate::platform::node::{Node, el};
use crate::shell::parts;
use crate::shell::widgets::{button, primary, tag};

pub fn draw(map: &Map) -> Vec<Node> {
    let screen = parts::screen(text::journey_title())
        .class("wide", true)
        .with(parts::title(text::journey_title(), Some(map.summary())))
        .with(el("div.split.map").with(map.chapters().iter().map(chapter)));
    let next = map.stars.next_level().map(|number| {
        primary(text::journey_play_level(number))
            .class("large", true)
            .focused()
            .on_press(JourneyMessage::OpenLevel(number))
    });
    let menu = button(text::match_three_menu()).on_press(Message::NewGame);
    let menu = if next.is_none() { menu.focused() } else { menu };
    vec![screen, parts::footer([menu]).with(next)]
}

fn chapter(chapter: &Chapter) -> Node {
    let emblem = match chapter.number {
        1 => Picture::Piece(Piece::Bomb(Colour::Red)),
        2 => Picture::Ice(2),
        3 => Picture::Cover(Cover::Crate(2)),
        4 => Picture::Cover(Cover::Chain),
        5 => Picture::Piece(Piece::Key),
        _ => Picture::Cover(Cover::Moss),
    };
    let names = el("div").with([
        el("h2").text(text::journey_chapter_name(chapter.number)),
        el("small").text(text::journey_chapter_idea(chapter.number)),
    ]);
    let stars: u32 = chapter.levels.iter().map(|level| level.stars).sum();
    let count = (stars > 0).then(|| {
        tag(text::JourneyStarsOf { stars, most: chapter.levels.len() as u32 * Stars::PER_LEVEL }.text())
    });
    el("section.chapter")
        .attr("data-chapter", chapter.number.to_string())
        .with(el("header").with([emblem.draw(), names]).with(count))
        .with(el("ol").with(chapter.levels.iter().map(level)))
}

fn level(level: &MapLevel) -> Node {
    let name = if level.is_reached {
        text::match_three_level(level.number)
    } else {
        text::journey_locked(level.number)
    };
    let badge = parts::badge("button.badge", Text::of(level.number), level.stars > 0)
        .attr("type", "button")
        .label(name)
        .attr("title", text::journey_level_name(level.number).to_string())
        .flag("disabled", !level.is_reached)
        .on_press(JourneyMessage::OpenLevel(level.number));
    let badge = if level.is_next { badge.attr("aria-current", "step") } else { badge };
    el("li").with(badge).with((level.stars > 0).then(|| parts::stars(level.stars)))
}

pub fn scroll_to_next_level() {
    if let Some(chapter) = find(".chapter:has([aria-current])") {
        chapter.scroll_into_view();
    }
}
