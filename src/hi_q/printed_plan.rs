//! The course's plan on one page, in line drawings that need little ink.

use parlour_app::hi_q::course::Course;
use parlour_app::hi_q::{Geometry, Message, Paint, Slide, plan_steps};
use parlour_app::{Text, text};

use super::arrows::{self, centre};
use super::board::paint_class;
use super::walkthrough::notation;
use crate::platform::node::{Node, el, svg};
use crate::shell::dialog::{foot, sheet};
use crate::shell::widgets::{actions, alert, primary};

pub fn dialog(course: &Course) -> Node {
    let steps = course.plan().map(plan_steps).unwrap_or_default();
    let page = el("div.paper")
        .with(el("p").text(text::peg_printed_plan_lead()))
        .with(el("ol").with(steps.iter().map(step)))
        .with(course.has_failed().then(|| alert(text::peg_course_missing())));
    let print = primary(text::peg_print()).on_press(Message::Print).enabled(!steps.is_empty());
    sheet(text::peg_printed_plan_title(), page, Message::CloseDialog)
        .class("wide printed", true)
        .with(foot(actions(print)))
}

fn step(slide: &Slide) -> Node {
    let words = slide.notation.as_ref().map_or_else(|| el("p").text(slide.words.clone()), notation);
    el("li").with([el("h3").text(slide.heading.clone()), diagram(slide), words])
}

fn diagram(slide: &Slide) -> Node {
    let geometry = Geometry::of(slide.position.layout());
    let at = |node: Node, (x, y): (i32, i32)| node.attr("transform", format!("translate({x} {y})"));
    let written =
        |place, characters: String| at(svg("text"), place).attr("y", "14").text(Text::of(characters));
    let holes = geometry.holes().flat_map(|hole| {
        let (place, paint) = (centre(geometry, hole), slide.paint(hole));
        let tile = paint.map(|paint| {
            at(svg("path").class(paint_class(paint), true), place).attr("d", "M-47-47h94v94h-94z")
        });
        let has_peg = slide.position.pegs().contains(hole);
        let disc =
            at(svg("circle"), place).class("full", has_peg).attr("r", if has_peg { "32" } else { "9" });
        [tile, Some(disc), paint.and_then(Paint::label).map(|label| written(place, label))]
            .into_iter()
            .flatten()
    });
    // The plan is for the English board, whose seven rows and columns lie round the middle.
    let coordinates = (0..7u8).flat_map(|index| {
        let along = i32::from(index) * 100 - 300;
        [((along, -385), b'a' + index), ((-385, along), b'1' + index)]
            .map(|(place, mark)| written(place, char::from(mark).to_string()).class("coordinate", true))
    });
    svg("svg.diagram")
        .attr("viewBox", "-410 -410 780 780")
        .attr("aria-hidden", "true")
        .with(coordinates)
        .with(holes)
        .with(arrows::draw(geometry, &slide.arrows))
}
