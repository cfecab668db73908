//! The wooden board and its marbles.

use parlour_app::hi_q::{CarriedPeg, Geometry, Hole, HoleMarks, Offset, Paint};
use parlour_app::input::{Cursor, Shape};
use parlour_app::text;

use crate::board::{cell, grid};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::{decimal, shift};

/// A board whose holes lie further than this from its middle is drawn square, so that they stay large.
const WIDEST_ROUND_REACH: f64 = 4.2;
/// A board with few holes is drawn as if they lay this far out, so that its marbles are not huge.
const LEAST_REACH: f64 = 2.3;
/// Marbles in the groove overlap if it has to hold more than this.
const GROOVE_ROOM: u32 = 48;

pub struct Wood<'a> {
    pub geometry: Geometry,
    pub cursor: &'a Cursor,
    pub marks: &'a dyn Fn(Hole) -> HoleMarks,
    pub carried: Option<CarriedPeg>,
    pub is_moving: bool,
    /// How many marbles lie in the groove.
    pub taken: usize,
    /// What is drawn over the holes.
    pub overlay: Option<Node>,
}

impl<'a> Wood<'a> {
    /// A board on which nothing has been played, and nothing moves.
    pub fn still(geometry: Geometry, cursor: &'a Cursor, marks: &'a dyn Fn(Hole) -> HoleMarks) -> Self {
        Self { geometry, cursor, marks, carried: None, is_moving: false, taken: 0, overlay: None }
    }

    pub fn draw(self) -> Node {
        let geometry = self.geometry;
        let holes = grid(text::peg_board(), &geometry, self.cursor, self.is_moving, &|spot| {
            geometry.hole_at(spot).map(|hole| self.hole_cell(hole)).unwrap_or_default()
        });
        let coordinates = geometry.coordinates().into_iter().map(|coordinate| {
            placed(el("span"), coordinate.place).attr("data-mark", coordinate.mark.to_string())
        });
        let wood = el("div.wood")
            .class("square", is_square(geometry))
            .style("--reach", decimal(reach(geometry)))
            .with([el("div.coordinates").attr("aria-hidden", "true").with(coordinates), holes])
            .with((!is_square(geometry)).then(|| self.rim()))
            .with(self.overlay);
        el("div.board").with(wood)
    }

    fn rim(&self) -> Node {
        let room = GROOVE_ROOM.max(self.geometry.holes().count() as u32);
        let marbles =
            (0..self.taken).map(|index| picture("img", "peg.svg").style("--index", index.to_string()));
        el("div.rim").style("--spacing", decimal(360.0 / f64::from(room)) + "deg").with(marbles)
    }

    fn hole_cell(&self, hole: Hole) -> Node {
        let marks = (self.marks)(hole);
        let peg = match self.carried {
            Some(peg) if peg.from == hole => {
                el("span.peg").style("translate", shift((peg.offset.across, peg.offset.down)))
            }
            _ => el("span.peg"),
        };
        placed(cell(marks.name()), self.geometry.place(hole))
            .key(hole.to_string())
            .state("aria-selected", marks.is_held)
            .class("blank", marks.is_blank)
            .class("filled", marks.has_peg)
            .class("stranded", marks.is_stranded)
            .class("movable", marks.can_jump)
            .class("selected", marks.is_held)
            .class("target", marks.is_target)
            .class("hinted", marks.is_hinted)
            .class("solvable", marks.is_solvable)
            .class(marks.paint.map_or("", paint_class), marks.paint.is_some())
            .class("drop", self.carried.and_then(|peg| peg.landing).is_some_and(|jump| jump.to() == hole))
            .with(peg)
            .with(marks.is_goal.then(|| el("span.goal")))
            .with(marks.paint.and_then(Paint::label).map(|label| el("span.letter").attr("data-mark", label)))
    }
}

/// A stage for a board. One with eight or nine holes in a line keeps more of a small window for itself.
pub fn stage(key: &'static str, geometry: Geometry) -> Node {
    let bounds = geometry.bounds();
    el("div.stage.hi-q").key(key).class("roomy", bounds.rows.max(bounds.columns) > 7 || reach(geometry) > 3.9)
}

pub fn paint_class(paint: Paint) -> &'static str {
    const TINTS: [&str; 7] = ["tint-1", "tint-2", "tint-3", "tint-4", "tint-5", "tint-6", "tint-7"];
    match paint {
        Paint::Package => "package",
        Paint::Catalyst => "catalyst",
        Paint::Finisher => "finisher",
        Paint::LeftBehind => "left-behind",
        Paint::Step(number) => TINTS[(number - 1) % TINTS.len()],
        Paint::Colour(colour) => TINTS[colour],
    }
}

fn placed(node: Node, place: Offset) -> Node {
    node.style("--x", decimal(place.across)).style("--y", decimal(place.down))
}

fn furthest(geometry: Geometry, distance: fn(Offset) -> f64) -> f64 {
    geometry.holes().map(|hole| distance(geometry.place(hole))).fold(LEAST_REACH, f64::max)
}

fn is_square(geometry: Geometry) -> bool {
    furthest(geometry, Offset::length) > WIDEST_ROUND_REACH
}

/// How far the holes lie from the middle: toward the edge of a round board, or a side of a square one.
fn reach(geometry: Geometry) -> f64 {
    if is_square(geometry) {
        furthest(geometry, |place| place.across.abs().max(place.down.abs()))
    } else {
        furthest(geometry, Offset::length)
    }
}
