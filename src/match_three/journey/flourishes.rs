//! What passes over a level's figures: praise, things on the way to their goals, and the beat of the last swaps.
//! They change only what the compositor can animate, so none of them is painted more than once.

use parlour_app::match_three::Collected;
use parlour_app::{Pace, Text};
use parlour_core::journey::{Goal, Target};

use super::goals;
use crate::board::find_cell;
use crate::platform::element::{El, Rect, by_id, find};
use crate::platform::lazy::lazy;
use crate::platform::node::{Node, el, picture};
use crate::platform::tween::{Tween, decimal};

const PRAISE_ID: &str = "praise";
const FLIGHTS_ID: &str = "flights";
const FLIGHT_MS: u32 = 480;
/// The delay between two things that leave for the goals in the same wave.
const STAGGER_MS: u32 = 45;
/// Enough for two waves at once.
const FLYERS_PER_GOAL: u32 = 6;
/// A flyer's width in `journey.css`, in pixels.
const FLYER_WIDTH: f64 = 64.0;

/// The layers of the flourishes. The model speaks what they show.
///
/// The flyers are there from the start, since adding a picture in a cascade would take a whole frame.
pub fn layers(goals: &[Goal]) -> [Node; 2] {
    let layer = |id| el("div").key(id).attr("id", id).attr("aria-hidden", "true");
    let targets: Vec<Target> = goals.iter().map(|goal| goal.target).collect();
    let flyers = lazy("div", targets, |targets| {
        let of_goal =
            |&target| (0..FLYERS_PER_GOAL).map(move |_| picture("img", &goals::picture(target).file()));
        el("div").with(targets.iter().flat_map(of_goal))
    });
    [layer(PRAISE_ID), layer(FLIGHTS_ID).with(flyers)]
}

/// Shows a word of praise. The previous word stays under it, or the level's name would flash between the two.
pub fn praise(words: Text) {
    by_id(PRAISE_ID).map(|layer| layer.append(el("p").text(words), 2));
}

pub fn fly_to_goals(pace: Pace, collected: &[Collected]) {
    let Some(origin) = by_id(FLIGHTS_ID).map(|layer| layer.rect()) else { return };
    // Everything is measured before anything moves, so that the page is laid out only once.
    let ways = Vec::from_iter(collected.iter().filter_map(|thing| {
        let goal = find(&format!(".aims li:nth-child({}) .picture", thing.goal + 1))?;
        Some((thing, find_cell(thing.spot)?.rect(), goal.rect(), goal))
    }));
    let at = |rect: Rect, share: f64, lift: f64| {
        let (size, inset) = (share * rect.width / FLYER_WIDTH, (1.0 - share) * rect.width / 2.0);
        let (across, down) = (rect.left - origin.left + inset, rect.top - origin.top + inset - lift);
        format!("translate({}px,{}px) scale({})", decimal(across), decimal(down), decimal(size))
    };
    let mut last_goal = None;
    for (order, (thing, from, to, goal)) in (0..).zip(ways) {
        let delay_ms = thing.delay_ms + order * STAGGER_MS;
        if last_goal.replace(thing.goal) != Some(thing.goal) {
            welcome(pace, &goal, delay_ms + FLIGHT_MS);
        }
        let number = thing.goal as u32 * FLYERS_PER_GOAL + thing.wanted % FLYERS_PER_GOAL + 1;
        if let Some(flyer) = find(&format!("#{FLIGHTS_ID} img:nth-child({number})")).filter(|_| pace.moves) {
            Tween::new(pace, FLIGHT_MS)
                .track("transform", &[at(from, 0.0, 0.0), at(from, 0.8, from.height / 4.0), at(to, 0.8, 0.0)])
                .ease("cubic-bezier(0.2, 0.6, 0.8, 0.7)")
                .delay(delay_ms)
                .play(&flyer);
        }
    }
}

/// A goal's picture swells as the first thing reaches it. With reduced motion nothing flies, and it blinks at once.
fn welcome(pace: Pace, goal: &El, arrival_ms: u32) {
    match pace.moves {
        true => Tween::new(pace, pace.glide).track("scale", &["1", "1.3", "1"]).delay(arrival_ms),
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
