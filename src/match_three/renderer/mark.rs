//! The things that a frame is made of. Lengths are in cells, from the board's top left corner.

use std::rc::Rc;

use parlour_app::input::Spot;

use crate::match_three::pictures::Picture;
use crate::platform::canvas::Point;

pub const WHITE: &str = "#fff";
pub const GOLD: &str = "#ffcf4a";
pub const FIRE: &str = "#ff8a2a";
pub const MINT: &str = "#7ff5d2";

#[derive(Clone, Debug)]
pub struct Mark {
    pub shape: MarkShape,
    pub centre: Point,
    pub colour: &'static str,
    pub opacity: f64,
}

#[derive(Clone, Debug)]
pub enum MarkShape {
    Picture {
        picture: Picture,
        scale: f64,
        radians: f64,
    },
    /// A line from the mark's centre.
    Line {
        to: Point,
        width: f64,
    },
    Disc {
        radius: f64,
    },
    Ring {
        radius: f64,
        width: f64,
    },
    Shard {
        size: f64,
        radians: f64,
    },
    Words {
        words: Rc<str>,
        size: f64,
    },
}

impl MarkShape {
    pub fn at(self, centre: Point, colour: &'static str, opacity: f64) -> Mark {
        Mark { shape: self, centre, colour, opacity }
    }
}

impl Mark {
    /// The top left and bottom right corners of a box that holds it.
    pub fn corners(&self) -> [Point; 2] {
        let (end, across, down) = match &self.shape {
            MarkShape::Picture { scale, radians, .. } => {
                let half = scale * if *radians == 0.0 { 0.5 } else { 0.71 };
                (self.centre, half, half)
            }
            MarkShape::Line { to, width } => (*to, width / 2.0, width / 2.0),
            MarkShape::Disc { radius } => (self.centre, *radius, *radius),
            MarkShape::Ring { radius, width } => (self.centre, radius + width / 2.0, radius + width / 2.0),
            MarkShape::Shard { size, .. } => (self.centre, *size, *size),
            MarkShape::Words { words, size } => (self.centre, half_width(words, *size), *size),
        };
        let start = self.centre;
        [
            Point { x: start.x.min(end.x) - across, y: start.y.min(end.y) - down },
            Point { x: start.x.max(end.x) + across, y: start.y.max(end.y) + down },
        ]
    }
}

/// No less than half the width of some words, outline included.
pub fn half_width(words: &str, size: f64) -> f64 {
    size * (0.35 * words.chars().count() as f64 + 0.2)
}

/// How a picture stands.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    pub scale: f64,
    pub radians: f64,
    pub opacity: f64,
}

impl Pose {
    pub fn at(centre: Point) -> Self {
        Self { centre, scale: 1.0, radians: 0.0, opacity: 1.0 }
    }

    pub fn of(self, picture: Picture) -> Mark {
        MarkShape::Picture { picture, scale: self.scale, radians: self.radians }.at(
            self.centre,
            WHITE,
            self.opacity,
        )
    }
}

pub fn middle(spot: Spot) -> Point {
    Point { x: spot.column as f64 + 0.5, y: spot.row as f64 + 0.5 }
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

pub fn shifted(point: Point, across: f64, down: f64) -> Point {
    Point { x: point.x + across, y: point.y + down }
}

/// Starts fast and lands softly.
pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}

/// Full until `start`, and then down to nothing at the end.
pub fn fade_from(start: f64, progress: f64) -> f64 {
    ((1.0 - progress) / (1.0 - start)).min(1.0)
}

/// From nothing up to 1 half way, and back.
pub fn swell(progress: f64) -> f64 {
    4.0 * progress * (1.0 - progress)
}
