//! Moves the marbles from where they were to where they have just been drawn.

use parlour_app::Pace;
use parlour_app::hi_q::{Editor, Effect, Geometry, HiQPage, Hole, Offset, Walkthrough};

use crate::board::find_cell;
use crate::platform::device;
use crate::platform::element::{El, find};
use crate::platform::tween::{self, GLIDE, Tween, decimal, shift};

/// The sizes that a marble passes through.
const LEAP: &[&str] = &["1", "1.25", "1"];
const DROP: &[&str] = &["1.15", "0.95", "1"];
const RETURN: &[&str] = &["1.15", "1"];
const SWELL: &[&str] = &["1", "1.5", "1.35", "1.5", "1"];

/// A taken marble reaches the groove and then its place in time with the sound of its roll.
const ROLL_DELAY_MS: u32 = 60;
const ROLL_MS: u32 = 520;
const SWELL_MS: u32 = 1100;
const WAVE_MS: u32 = 360;
const WAVE_STEP_MS: u32 = 20;

pub fn run(effect: Effect, page: &HiQPage, pace: Pace) {
    let game = page.play().game();
    let position = page.walkthrough().map_or(*game.session().game(), Walkthrough::position);
    let geometry = page.setups().editor().map_or(Geometry::of(position.layout()), Editor::geometry);
    let marbles = Marbles { geometry, pace };
    if matches!(effect, Effect::Jump { .. } | Effect::Unjump(_) | Effect::Rearrange { .. }) {
        tween::stop_all();
    }
    match effect {
        Effect::Jump { jump, dragged } => {
            let from = dragged.unwrap_or_default().minus(geometry.span(jump));
            marbles.travel(jump.to(), from, if dragged.is_some() { DROP } else { LEAP });
            marbles.take(jump.over());
        }
        Effect::Unjump(jump) => {
            marbles.travel(jump.from(), geometry.span(jump), LEAP);
            marbles.fade(jump.over(), true, "1");
        }
        Effect::Rearrange { before } => {
            for hole in
                geometry.holes().filter(|&hole| before.contains(hole) != position.pegs().contains(hole))
            {
                marbles.fade(hole, position.pegs().contains(hole), "1");
            }
        }
        Effect::GlideBack { hole, from } => marbles.travel(hole, from, RETURN),
        Effect::Refuse(hole) => {
            let cell = find_cell(geometry.spot_of(hole));
            let shaken = if page.setups().editor().is_some() { cell } else { marbles.find(hole) };
            shaken.inspect(|shaken| tween::shake(pace, shaken));
        }
        Effect::Celebrate(hole) => marbles.celebrate(hole, game.jump_count() as u32),
        Effect::Print => device::print(),
    }
}

struct Marbles {
    geometry: Geometry,
    pace: Pace,
}

impl Marbles {
    fn find(&self, hole: Hole) -> Option<El> {
        find_cell(self.geometry.spot_of(hole))?.find(".peg")
    }

    fn travel(&self, hole: Hole, from: Offset, sizes: &[&str]) {
        let tween = Tween::new(self.pace, self.pace.glide)
            .track("translate", &[shift((from.across, from.down)), shift((0.0, 0.0))])
            .track("scale", sizes)
            .track("zIndex", &["4", "4"])
            .ease(GLIDE);
        self.find(hole).inspect(|peg| tween.play(peg));
    }

    fn fade(&self, hole: Hole, appears: bool, opacity: &str) {
        let ends = |gone, there| if appears { [gone, there] } else { [there, gone] };
        let tween = Tween::new(self.pace, self.pace.glide)
            .track("visibility", &["visible", "visible"])
            .track("opacity", &ends("0", opacity))
            .track("scale", &ends("0.4", "1"))
            .ease("ease-in");
        self.find(hole).inspect(|peg| tween.play(peg));
    }

    /// Rolls a marble straight out to the groove and along it. Without motion or a groove it fades.
    fn take(&self, hole: Hole) {
        let in_rim = find(".rim > :last-child").filter(|_| self.pace.moves);
        let Some(marble) = in_rim else { return self.fade(hole, false, "1") };
        // The style sheet supplies the opacity, because only it knows whether the groove shows, and measuring
        // would lay the page out.
        self.fade(hole, false, "var(--taken-opacity)");
        let place = self.geometry.place(hole);
        let bearing = decimal((-place.across).atan2(place.down).to_degrees()) + "deg";
        let in_hole = format!("var(--step) * {}", decimal(place.length()));
        let at = |angle: &str, radius: &str, scale: &str| {
            format!("rotate({angle}) translateY(calc({radius})) rotate(calc(-1 * {angle})) scale({scale})")
        };
        let path = [
            at(&bearing, &in_hole, "var(--growth)"),
            at(&bearing, "var(--groove)", "1"),
            at("var(--angle)", "var(--groove)", "1"),
        ];
        Tween::new(self.pace, ROLL_MS)
            .track("transform", &path)
            .track("offset", &["0", "0.4", "1"])
            .track("easing", &["ease-in", "ease-out"])
            .delay(ROLL_DELAY_MS)
            .play(&marble);
    }

    /// The last marble swells, and a wave runs up both sides of the groove.
    fn celebrate(&self, hole: Hole, taken: u32) {
        let swell = Tween::new(self.pace, SWELL_MS).track("scale", SWELL).ease("ease-in-out");
        self.find(hole).inspect(|peg| swell.play(peg));
        for number in 1..=taken {
            let hop = [0.0, -0.6, 0.0].map(|down| shift((0.0, down)));
            let wave = Tween::new(self.pace, WAVE_MS)
                .track("translate", &hop)
                .ease("ease-out")
                .delay(number * WAVE_STEP_MS);
            find(&format!(".rim > :nth-child({number})")).inspect(|marble| wave.play(marble));
        }
    }
}
