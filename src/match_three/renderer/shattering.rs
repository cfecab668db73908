//! How pieces and obstacles break: a three pops, a four cracks and a five shatters.

use std::f64::consts::TAU;

use parlour_app::input::Spot;
use parlour_app::match_three::{Cover, Damage, Force, ObstacleLayer, RemovedPiece};

use super::mark::{GOLD, MarkShape, Pose, WHITE, between, ease_out, fade_from, middle, shifted, swell};
use super::scene::{Scene, Timing};
use crate::match_three::pictures::{Picture, Shades};

/// One wave throws no more shards than this, so that clearing the whole board costs no more per frame than a
/// match of five.
const MOST_SHARDS: usize = 120;
const SHARD_MS: u32 = 520;

pub fn clear(scene: &mut Scene, removals: &[RemovedPiece]) {
    let allowance = (MOST_SHARDS / removals.len().max(1)).max(1);
    for &RemovedPiece { spot, piece, force, delay_ms, into } in removals {
        let (centre, picture, timing) =
            (middle(spot), Picture::Piece(piece), Timing { delay_ms, ms: scene.pace().pop });
        let colours =
            piece.colour().map(Shades::of).map_or([WHITE, GOLD], |shades| [shades.pure, shades.light]);
        if !scene.pace().moves {
            scene.move_out(picture, timing, move |progress| Pose {
                opacity: 1.0 - progress,
                ..Pose::at(centre)
            });
            glow(scene, spot, delay_ms, colours[1]);
            continue;
        }
        scene.move_out(picture, timing, move |progress| match into {
            Some(special) => Pose::at(between(centre, middle(special), progress * progress)),
            None => Pose {
                scale: (1.0 + 0.4 * progress).min(1.15) * fade_from(0.4, progress),
                ..Pose::at(centre)
            },
        });
        let shards = match force {
            Force::Pop => 3,
            Force::Crack => 6,
            Force::Shatter => 12,
        };
        scatter(scene, spot, delay_ms + timing.ms / 3, shards.min(allowance), colours);
        if force == Force::Shatter {
            scene.decorate(Timing { delay_ms, ms: 320 }, move |progress, marks| {
                let ring = MarkShape::Ring {
                    radius: 0.3 + 0.7 * ease_out(progress),
                    width: 0.1 * (1.05 - progress),
                };
                marks.push(ring.at(centre, WHITE, 1.0 - progress));
            });
        }
    }
}

/// Each obstacle that is hit gives way to what is left of it, and throws splinters in its own colours.
pub fn damage(scene: &mut Scene, hits: &[Damage]) {
    let (allowance, growth) = (MOST_SHARDS / hits.len().max(1), if scene.pace().moves { 0.2 } else { 0.0 });
    for &Damage { spot, layer, delay_ms } in hits {
        let (picture, colours) = match layer {
            ObstacleLayer::Ice(layers) => (Picture::Ice(layers), ["#a9e0fa", WHITE]),
            ObstacleLayer::Cover(cover @ Cover::Crate(_)) => (Picture::Cover(cover), ["#b9772f", "#f3cd8c"]),
            ObstacleLayer::Cover(cover @ Cover::Chain) => (Picture::Cover(cover), ["#8f99ad", "#e3e8f2"]),
            ObstacleLayer::Cover(cover @ Cover::Moss) => (Picture::Cover(cover), ["#5d8f28", "#b9dd66"]),
        };
        scene.move_out(picture, Timing { delay_ms, ms: scene.pace().pop }, move |progress| Pose {
            scale: 1.0 + growth * progress,
            opacity: 1.0 - progress * progress,
            ..Pose::at(middle(spot))
        });
        scatter(scene, spot, delay_ms, allowance.clamp(1, 7), colours);
    }
}

/// Throws shards from a cell, unless motion is reduced.
pub fn scatter(scene: &mut Scene, spot: Spot, delay_ms: u32, count: usize, colours: [&'static str; 2]) {
    if !scene.pace().moves {
        return;
    }
    let reach = 0.6 + count as f64 * 0.07;
    scene.decorate(Timing { delay_ms, ms: SHARD_MS }, move |progress, marks| {
        marks.extend((0..count).map(|index| {
            // Steps of the golden ratio look accidental, and differ from cell to cell.
            let chance = ((index + 7 * spot.row + 19 * spot.column) as f64 * 0.618).fract();
            let (angle, distance) =
                ((index as f64 + chance) * TAU / count as f64, reach * (0.5 + chance / 2.0));
            let (way, sag) = (distance * ease_out(progress), 0.9 * progress * progress);
            let size = (0.21 - 0.1 * chance) * fade_from(0.45, progress);
            let centre = shifted(middle(spot), angle.cos() * way, angle.sin() * way + sag);
            MarkShape::Shard { size, radians: angle + progress * 7.0 }.at(centre, colours[index % 2], 1.0)
        }));
    });
}

/// A soft light that comes and goes without moving.
pub fn glow(scene: &mut Scene, spot: Spot, delay_ms: u32, colour: &'static str) {
    scene.decorate(Timing { delay_ms, ms: 450 }, move |progress, marks| {
        marks.push(MarkShape::Disc { radius: 0.44 }.at(middle(spot), colour, 0.3 * swell(progress)));
    });
}
