//! How pieces travel. With reduced motion each fades in where it ends up.

use std::rc::Rc;

use parlour_app::Text;
use parlour_app::input::Spot;
use parlour_app::match_three::{Cover, Fall, Piece, Swap, Trail};

use super::mark::{
    GOLD, MarkShape, Pose, WHITE, between, ease_out, fade_from, half_width, middle, shifted, swell,
};
use super::scene::{Scene, Timing};
use super::shattering::scatter;
use crate::match_three::pictures::Picture;
use crate::platform::canvas::Point;

const BOUNCE_MS: u32 = 110;

fn arrive(scene: &mut Scene, spot: Spot, timing: Timing, pose: impl Fn(f64) -> Pose + 'static) {
    if scene.pace().moves {
        scene.move_in(spot, timing, pose);
    } else {
        let timing = Timing::now(timing.ms.min(scene.pace().fall));
        scene.move_in(spot, timing, move |progress| Pose {
            opacity: 0.3 + 0.7 * progress,
            ..Pose::at(middle(spot))
        });
    }
}

/// Falls from `rows` above under gravity, and bounces once.
fn drop_in(scene: &mut Scene, spot: Spot, rows: usize, timing: Timing) {
    const LANDING: f64 = 0.74;
    arrive(scene, spot, timing, move |progress| {
        let height = match progress < LANDING {
            true => rows as f64 * (1.0 - (progress / LANDING).powi(2)),
            false => 0.07 * swell((progress - LANDING) / (1.0 - LANDING)),
        };
        Pose::at(shifted(middle(spot), 0.0, -height))
    });
}

/// The rows drop in, the lowest first. What is fixed to the board is there already.
pub fn deal(scene: &mut Scene) {
    let (board, rows, fall_ms) = (scene.board().clone(), scene.bounds().rows, scene.pace().fall);
    for spot in board.spots().filter(|&spot| board.square(spot).is_some_and(|square| square.cover.is_none()))
    {
        let delay_ms = (rows - 1 - spot.row) as u32 * fall_ms / 7 + spot.column as u32 * 8;
        drop_in(scene, spot, rows, Timing { delay_ms, ms: fall_ms * 3 / 2 });
    }
}

pub fn fall(scene: &mut Scene, falls: &[Fall]) {
    for fall in falls {
        drop_in(scene, fall.to, fall.rows, Timing::now(scene.pace().fall));
    }
}

/// Each piece follows its route, round whatever is in its way, and bounces at the end.
pub fn slide(scene: &mut Scene, routes: Vec<Trail>) {
    for Trail { to, waypoints } in routes {
        let travel_ms = waypoints.last().map_or(0, |last| last.ms);
        arrive(scene, to, Timing::now(travel_ms + BOUNCE_MS), move |progress| {
            let now_ms = progress * f64::from(travel_ms + BOUNCE_MS);
            let Some([from, next]) = waypoints.windows(2).find(|leg| now_ms < f64::from(leg[1].ms)) else {
                let bounce = swell((now_ms - f64::from(travel_ms)) / f64::from(BOUNCE_MS));
                return Pose::at(shifted(middle(to), 0.0, -0.06 * bounce));
            };
            let [start, end] =
                [from, next].map(|at| shifted(middle(at.spot), 0.0, if at.is_above { -1.0 } else { 0.0 }));
            Pose::at(between(start, end, (now_ms - f64::from(from.ms)) / f64::from(next.ms - from.ms)))
        });
    }
}

/// The player's piece passes in front of the other.
pub fn swap(scene: &mut Scene, Swap { from, to }: Swap) {
    for (start, end, growth) in [(to, from, -0.12), (from, to, 0.15)] {
        arrive(scene, end, Timing::now(scene.pace().swap), move |progress| Pose {
            scale: 1.0 + growth * swell(progress),
            ..Pose::at(between(middle(start), middle(end), ease_out(progress)))
        });
    }
}

/// The two slide toward each other and back, and shake. If either is held fast, they only shake.
pub fn refuse(scene: &mut Scene, Swap { from, to }: Swap) {
    let is_free = |spot| scene.board().square(spot).is_some_and(|square| square.cover.is_none());
    let reach = if is_free(from) && is_free(to) { 0.85 } else { 0.0 };
    for (spot, toward) in [(to, from), (from, to)] {
        arrive(scene, spot, Timing::now(scene.pace().swap * 3), move |progress| {
            let way = if progress < 0.6 { reach * swell(progress / 0.6) } else { 0.0 };
            let shake = if way == 0.0 { 0.35 * (progress * 28.0).sin() * (1.0 - progress) } else { 0.0 };
            Pose { radians: shake, ..Pose::at(between(middle(spot), middle(toward), way)) }
        });
    }
}

pub fn shuffle(scene: &mut Scene, paths: &[Swap]) {
    for &Swap { from, to } in paths {
        arrive(scene, to, Timing::now(scene.pace().fall * 2), move |progress| {
            Pose::at(between(middle(from), middle(to), progress * progress * (3.0 - 2.0 * progress)))
        });
    }
}

/// New specials spring out of a ring of light.
pub fn appear(scene: &mut Scene, spots: &[Spot]) {
    for &spot in spots {
        let (centre, timing) = (middle(spot), Timing::now(scene.pace().fall));
        arrive(scene, spot, timing, move |progress| Pose {
            scale: 0.5 + 0.5 * progress + 0.55 * swell(progress),
            ..Pose::at(centre)
        });
        let growth = if scene.pace().moves { 0.45 } else { 0.0 };
        scene.decorate(timing, move |progress, marks| {
            let ring = MarkShape::Ring { radius: 0.45 + growth * ease_out(progress), width: 0.08 };
            marks.push(ring.at(centre, GOLD, 1.0 - progress));
        });
    }
}

/// The key swells, turns as in a lock, and is gone in a spray of gold.
pub fn key_leaves(scene: &mut Scene, spot: Spot) {
    let (centre, motion) = (middle(spot), if scene.pace().moves { 1.0 } else { 0.0 });
    scene.move_out(Picture::Piece(Piece::Key), Timing::now(scene.pace().fall * 2), move |progress| Pose {
        centre: shifted(centre, 0.0, motion * (progress * progress - 0.4 * swell(progress))),
        scale: 1.0 + motion * 0.5 * swell(progress),
        radians: motion * 0.6 * ease_out(progress),
        opacity: fade_from(0.6, progress),
    });
    scatter(scene, spot, 120, 12, [GOLD, WHITE]);
}

/// Moss creeps in from its neighbour, over the piece that it takes.
pub fn moss_spreads(scene: &mut Scene, from: Spot, to: Spot, over: Option<Piece>) {
    let timing = Timing::now(scene.pace().fall * 3 / 2);
    if let Some(piece) = over {
        scene.move_out(Picture::Piece(piece), timing, move |progress| Pose {
            opacity: 1.0 - progress,
            ..Pose::at(middle(to))
        });
    }
    if scene.board().square(to).is_some_and(|square| square.cover == Some(Cover::Moss)) {
        arrive(scene, to, timing, move |progress| Pose {
            scale: 0.3 + 0.7 * progress,
            ..Pose::at(between(middle(from), middle(to), ease_out(progress)))
        });
    }
}

/// Words rise from `lift` cells above a spot, and stay within the board.
pub fn float(scene: &mut Scene, spot: Spot, words: &Text, colour: &'static str, lift: f64) {
    const SIZE: f64 = 0.46;
    let (words, rise): (Rc<str>, _) = (words.to_string().into(), if scene.pace().moves { 0.5 } else { 0.0 });
    let (margin, Point { x, y }) = (half_width(&words, SIZE), middle(spot));
    let start = Point { x: x.min(scene.bounds().columns as f64 - margin).max(margin), y: y.max(1.35) - lift };
    scene.decorate(Timing::now(scene.pace().banner * 3 / 5), move |progress, marks| {
        let shape = MarkShape::Words { words: Rc::clone(&words), size: SIZE };
        marks.push(shape.at(
            shifted(start, 0.0, -rise * ease_out(progress)),
            colour,
            fade_from(0.7, progress),
        ));
    });
}

/// Two pieces lean toward each other three times. With reduced motion they glow once.
pub fn stir(scene: &mut Scene, Swap { from, to }: Swap) {
    const MS: u32 = 1400;
    for (spot, other) in [(from, to), (to, from)] {
        if scene.pace().moves {
            scene.move_in(spot, Timing::now(MS), move |progress| {
                let lean = swell((progress * 3.0).fract());
                Pose {
                    scale: 1.0 + 0.08 * lean,
                    ..Pose::at(between(middle(spot), middle(other), 0.14 * lean))
                }
            });
        } else {
            scene.decorate(Timing::now(MS), move |progress, marks| {
                marks.push(MarkShape::Ring { radius: 0.45, width: 0.07 }.at(
                    middle(spot),
                    WHITE,
                    swell(progress),
                ));
            });
        }
    }
}
