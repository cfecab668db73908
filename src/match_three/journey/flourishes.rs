//! What passes over a level's figures: praise, things on the way to their goals, and the beat of the last swaps.
//! They change only what the compositor can animate, so none of them is painted more than once.

use parlour_app::match_three::Collected;
use parlour_app::{Pace, Text};

use super::goals;
use crate::board::find_cell;
use crate::platform::element::{El, Rect, by_id, find};
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::{Tween, decimal};

const PRAISE_ID: &str = "praise";
const FLIGHTS_ID: &str = "flights";
const FLIGHT_MS: u32 = 480;
/// The delay between two things that leave for the goals in the same wave.
const STAGGER_MS: u32 = 45;
const MOST_IN_FLIGHT: u32 = 12;

/// The empty layers that the flourishes fill. The model speaks what they show.
pub fn layers() -> [Node; 2] {
    [PRAISE_ID, FLIGHTS_ID].map(|id| el("div").key(id).attr("id", id).attr("aria-hidden", "true"))
}

/// Shows a word of praise. The previous word stays under it, or the level's name would flash between the two.
pub fn praise(words: Text) {
    by_id(PRAISE_ID).map(|layer| layer.append(el("p").text(words), 2));
}

pub fn fly_to_goals(pace: Pace, collected: &[Collected]) {
    let Some(layer) = by_id(FLIGHTS_ID) else { return };
    // Everything is measured before anything is added, so that the page is laid out only once.
    let origin = layer.rect();
    let ways = Vec::from_iter(collected.iter().filter_map(|thing| {
        let goal = format!(".aims li:nth-child({})", thing.goal + 1);
        Some((thing, find_cell(thing.spot)?.rect(), find(&format!("{goal} .picture"))?.rect(), find(&goal)?))
    }));
    let pixels = |length: f64| decimal(length) + "px";
    let mut last_goal = None;
    for (order, (thing, from, to, goal)) in (0..).zip(ways) {
        let delay_ms = thing.delay_ms + order * STAGGER_MS;
        if last_goal.replace(thing.goal) != Some(thing.goal) {
            welcome(pace, &goal, delay_ms + FLIGHT_MS);
        }
        if !pace.moves {
            continue;
        }
        let at = |rect: Rect, share: f64, lift: f64| {
            let (size, inset) = (share * rect.width / from.width, (1.0 - share) * rect.width / 2.0);
            let (across, down) = (rect.left - origin.left + inset, rect.top - origin.top + inset - lift);
            format!("translate({},{}) scale({})", pixels(across), pixels(down), decimal(size))
        };
        let flyer = picture("img", &goals::picture(thing.target).file()).style("width", pixels(from.width));
        let flyer = layer.append(flyer, MOST_IN_FLIGHT);
        Tween::new(pace, FLIGHT_MS)
            .track("transform", &[at(from, 0.4, 0.0), at(from, 0.8, from.height / 4.0), at(to, 0.8, 0.0)])
            .track("opacity", &["0", "1", "1", "1", "1", "1", "1", "1", "1", "1"])
            .ease("cubic-bezier(0.2, 0.6, 0.8, 0.7)")
            .delay(delay_ms)
            .play(&flyer);
    }
}

/// A goal swells as the first thing reaches it. With reduced motion nothing flies, and it blinks at once.
fn welcome(pace: Pace, goal: &El, arrival_ms: u32) {
    match pace.moves {
        true => Tween::new(pace, pace.glide).track("scale", &["1", "1.2", "1"]).delay(arrival_ms),
        false => Tween::new(pace, FLIGHT_MS).track("opacity", &["1", "0.45", "1"]),
    }
    .play(goal);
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
