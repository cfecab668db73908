//! Moves the pegs from where they were to where they have just been drawn.

use parlour_app::Pace;
use parlour_app::hi_q::{Effect, Geometry, Hole, Offset, PegGame};
use parlour_app::input::Shape;

use super::controls::RESULT_ID;
use crate::board::{Particles, find_cell, find_grid};
use crate::platform::element::{El, by_id};
use crate::platform::tween::{self, GLIDE, Tween, shift};

/// The sizes that a peg passes through.
const LEAP: &[&str] = &["1", "1.3", "1"];
const DROP: &[&str] = &["1.15", "0.95", "1"];
const RETURN: &[&str] = &["1.15", "1"];

pub fn run(effect: Effect, game: &PegGame, pace: Pace, particles: &mut Particles) {
    let geometry = game.geometry();
    let pegs = DrawnPegs { geometry, pace };
    if matches!(effect, Effect::Jump { .. } | Effect::Unjump(_) | Effect::Rearrange { .. }) {
        find_grid().inspect(tween::stop_all);
    }
    match effect {
        Effect::Jump { jump, dragged } => {
            let from = dragged.unwrap_or_default().minus(geometry.span(jump));
            pegs.travel(jump.to(), from, if dragged.is_some() { DROP } else { LEAP });
            pegs.fade(jump.over(), false);
        }
        Effect::Unjump(jump) => {
            pegs.travel(jump.from(), geometry.span(jump), LEAP);
            pegs.fade(jump.over(), true);
        }
        Effect::Rearrange { before } => {
            for hole in geometry.holes().filter(|&hole| before.contains(hole) != game.pegs().contains(hole)) {
                pegs.fade(hole, game.pegs().contains(hole));
            }
        }
        Effect::GlideBack { hole, from } => pegs.travel(hole, from, RETURN),
        Effect::Refuse(hole) => {
            pegs.find(hole).inspect(|peg| tween::shake(pace, peg));
        }
        Effect::Celebrate(hole) => {
            for (colour, reach) in [("yellow", 3.4), ("red", 2.7), ("blue", 2.1), ("green", 1.4)] {
                particles.burst(pace, geometry.bounds(), geometry.spot_of(hole), colour, reach);
            }
        }
        Effect::RevealResult => {
            by_id(RESULT_ID).inspect(|result| result.scroll_into_view());
        }
    }
}

struct DrawnPegs {
    geometry: Geometry,
    pace: Pace,
}

impl DrawnPegs {
    fn find(&self, hole: Hole) -> Option<El> {
        find_cell(self.geometry.spot_of(hole))?.find(".peg")
    }

    fn travel(&self, hole: Hole, from: Offset, sizes: &[&str]) {
        let tween = Tween::new(self.pace, self.pace.glide)
            .track("translate", &[shift((from.across, from.down)), shift((0.0, 0.0))])
            .track("scale", sizes)
            .track("zIndex", &["3", "3"])
            .ease(GLIDE);
        self.find(hole).inspect(|peg| tween.play(peg));
    }

    fn fade(&self, hole: Hole, appears: bool) {
        let ends = |gone, there| if appears { [gone, there] } else { [there, gone] };
        let tween = Tween::new(self.pace, self.pace.glide)
            .track("visibility", &["visible", "visible"])
            .track("opacity", &ends("0", "1"))
            .track("scale", &ends("0.4", "1"))
            .ease("ease-in");
        self.find(hole).inspect(|peg| tween.play(peg));
    }
}
