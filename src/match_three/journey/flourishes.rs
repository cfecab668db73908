//! What passes over a level's figures: praise, things on the way to their goals, and the beat of the last swaps.
//! The compositor runs them all, so they add nothing to the canvas's frames.

use parlour_app::match_three::Collected;
use parlour_app::{Pace, Text};

use super::goals;
use crate::board::find_cell;
use crate::platform::element::{Rect, by_id, find};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::{Tween, decimal};

const PRAISE_ID: &str = "praise";
const FLIGHTS_ID: &str = "flights";
const FLIGHT_MS: u32 = 480;
/// Between two things that leave for the goals together.
const STAGGER_MS: u32 = 45;
const MOST_IN_FLIGHT: u32 = 12;

/// The empty layers that the flourishes fill. The model speaks what they show.
pub fn layers() -> [Node; 2] {
    [PRAISE_ID, FLIGHTS_ID].map(|id| el("div").key(id).attr("id", id).attr("aria-hidden", "true"))
}

pub fn praise(words: Text) {
    by_id(PRAISE_ID).map(|layer| layer.append(el("p").text(words), 1));
}

pub fn fly_to_goals(pace: Pace, collected: &[Collected]) {
    let Some(layer) = by_id(FLIGHTS_ID) else { return };
    // Everything is measured before anything is added, so that the page is laid out only once.
    let origin = layer.rect();
    let ways = Vec::from_iter(collected.iter().filter_map(|thing| {
        let goal = find(&format!(".aims li:nth-child({}) .picture", thing.goal + 1))?;
        Some((thing, find_cell(thing.spot)?.rect(), goal.rect(), goal))
    }));
    let pixels = |length: f64| decimal(length) + "px";
    for (order, (thing, from, to, goal)) in (0..).zip(ways) {
        if !pace.moves {
            Tween::new(pace, FLIGHT_MS).track("opacity", &["1", "0.45", "1"]).play(&goal);
            continue;
        }
        let at = |rect: Rect, lift: f64| {
            let (across, down) = (rect.left - origin.left, rect.top - origin.top - lift);
            let size = if lift > 0.0 { 1.15 } else { rect.width / from.width };
            format!("translate({},{}) scale({})", pixels(across), pixels(down), decimal(size))
        };
        let flyer = picture("img", &goals::picture(thing.target).file()).style("width", pixels(from.width));
        let (flyer, delay_ms) = (layer.append(flyer, MOST_IN_FLIGHT), thing.delay_ms + order * STAGGER_MS);
        Tween::new(pace, FLIGHT_MS)
            .track("transform", &[at(from, 0.0), at(from, from.height / 5.0), at(to, 0.0)])
            .track("opacity", &["0", "1", "1", "1", "1", "1", "1", "1", "1", "1"])
            .ease("cubic-bezier(0.2, 0.6, 0.8, 0.7)")
            .delay(delay_ms)
            .play(&flyer);
        Tween::new(pace, pace.glide)
            .track("scale", &["1", "1.3", "1"])
            .delay(delay_ms + FLIGHT_MS)
            .play(&goal);
    }
}

pub fn beat_swaps(pace: Pace) {
    if let Some(swaps) = find(".hud .score") {
        Tween::new(pace, pace.fall * 2).track("scale", &["1", "1.25", "1", "1.15", "1"]).play(&swaps);
    }
}

pub fn pop_star(pace: Pace) {
    if let Some(stars) = find(".trophy .stars") {
        Tween::new(pace, pace.glide).track("scale", &["1", "1.18", "1"]).play(&stars);
    }
}
