//! Jumps drawn as arrows, on the board and on paper. Their unit is a hundredth of the step between holes.

use parlour_app::Text;
use parlour_app::hi_q::{Arrow, ArrowKind, Geometry, Hole};

use crate::platform::node::{Node, svg};

/// Lies over a wooden board.
pub fn overlay(geometry: Geometry, arrows: &[Arrow]) -> Node {
    svg("svg.overlay")
        .attr("viewBox", "-50 -50 100 100")
        .attr("aria-hidden", "true")
        .with(draw(geometry, arrows))
}

/// The lines come first, so that none crosses another's number.
pub fn draw(geometry: Geometry, arrows: &[Arrow]) -> Node {
    let (lines, labels): (Vec<Node>, Vec<Option<Node>>) =
        arrows.iter().map(|arrow| one(geometry, arrow)).unzip();
    svg("g.arrows").with(lines).with(labels.into_iter().flatten())
}

pub fn centre(geometry: Geometry, hole: Hole) -> (i32, i32) {
    let place = geometry.place(hole);
    ((place.across * 100.0) as i32, (place.down * 100.0) as i32)
}

/// A disc with a few characters on it.
fn label(selector: &'static str, (x, y): (i32, i32), characters: String) -> Node {
    let width = 14 * (characters.len() as i32 - 1);
    svg(selector)
        .attr("transform", format!("translate({x} {y})"))
        .with(svg("path.edge").attr("d", format!("M{} 0h{width}.1", -width / 2)))
        .with(svg("path.face").attr("d", format!("M{} 0h{width}.1", -width / 2)))
        .with(svg("text").attr("y", "9").text(Text::of(characters)))
}

/// An arrow bends to its left, so that a jump and the jump back stay apart.
fn one(geometry: Geometry, arrow: &Arrow) -> (Node, Option<Node>) {
    let (from, span) = (geometry.place(arrow.jump.from()), geometry.span(arrow.jump));
    let at = |along: f64, aside: f64| {
        let x = from.across * 100.0 + (span.across * along + span.down * aside) / 2.0;
        let y = from.down * 100.0 + (span.down * along - span.across * aside) / 2.0;
        (x as i32, y as i32)
    };
    let [start, bend, tip, left, right] =
        [(12.0, 8.0), (100.0, 62.0), (182.0, 12.0), (170.0, 36.0), (155.0, 11.0)].map(|(along, aside)| {
            let (x, y) = at(along, aside);
            format!("{x} {y}")
        });
    let path = format!("M{start}Q{bend} {tip}M{left}L{tip}L{right}");
    let (class, label) = match &arrow.kind {
        ArrowKind::Safe => ("safe", None),
        ArrowKind::Slip => ("slip", Some(label("g.number.slip", at(100.0, 36.0), "x".to_owned()))),
        ArrowKind::InOrder(numbers) => {
            let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
            ("in-order", (!numbers.is_empty()).then(|| label("g.number", at(58.0, 29.0), numbers.join(","))))
        }
    };
    let lines = [svg("path.edge").attr("d", path.clone()), svg("path.face").attr("d", path)];
    (svg("g.arrow").class(class, true).with(lines), label)
}
