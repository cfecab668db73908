//! The wooden board and its pegs.

use parlour_app::hi_q::{Hole, Play};
use parlour_app::text;

use crate::board::{Particles, cell, grid};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::shift;

pub fn draw(play: &Play) -> Node {
    let geometry = play.game().geometry();
    let holes =
        grid(text::peg_board(), &geometry, play.selection().cursor(), play.game().is_moving(), &|spot| {
            let hole = geometry.hole_at(spot).map(|hole| hole_cell(play, hole));
            hole.unwrap_or_default().style("grid-column", (spot.column + 1).to_string())
        });
    el("div.board.peg-board")
        .with([picture("img", "hi-q-board.svg"), el("div.field").with([holes, Particles::layer()])])
}

fn hole_cell(play: &Play, hole: Hole) -> Node {
    let (marks, carried) = (play.marks(hole), play.selection().carried());
    let peg = match carried {
        Some(peg) if peg.from == hole => el("span.peg")
            .class("lifted", true)
            .style("translate", shift((peg.offset.across, peg.offset.down))),
        _ => el("span.peg"),
    };
    cell(marks.name())
        .state("aria-selected", marks.is_held)
        .class("filled", marks.has_peg)
        .class("stranded", marks.is_stranded)
        .class("movable", marks.can_jump)
        .class("held", marks.is_held)
        .class("target", marks.is_target)
        .class("hinted", marks.is_hinted)
        .class("safe", carried.and_then(|peg| peg.landing).is_some_and(|jump| jump.to() == hole))
        .with(peg)
}
