//! Short-lived decoration over a board: particles, floating text and beams.

use gloo_timers::callback::Timeout;

use super::Spot;
use super::tween::{GLIDE, Pace, percent, shift};
use crate::platform::dom::{El, el};

/// How long the longest effect lasts.
const LIFETIME_MS: u32 = 1600;
const MOST_AT_ONCE: u32 = 160;
/// Points on the unit circle, unevenly spread so that a burst looks accidental.
const SPRAY: [(f64, f64); 7] =
    [(0.9, -0.4), (-0.7, -0.7), (0.3, 0.95), (-0.95, 0.3), (0.15, -1.0), (0.8, 0.6), (-0.45, 0.9)];

/// A layer as large as its grid. Effects are invisible unless animated, and are swept up afterwards.
pub struct Sparks {
    layer: El,
    cells: (usize, usize),
    sweep: Option<Timeout>,
}

impl Sparks {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { layer: el("div.sparks").attr("aria-hidden", "true"), cells: (columns, rows), sweep: None }
    }

    pub fn element(&self) -> &El {
        &self.layer
    }

    /// Puts `effect`, one cell in size, over a cell, for the caller to animate.
    pub fn place(&mut self, effect: &El, spot: Spot) {
        let (width, height) = (1.0 / self.cells.0 as f64, 1.0 / self.cells.1 as f64);
        effect.style("left", &percent(spot.column as f64 * width));
        effect.style("top", &percent(spot.row as f64 * height));
        if self.layer.0.child_element_count() >= MOST_AT_ONCE {
            self.layer.0.first_element_child().inspect(|oldest| oldest.remove());
        }
        self.layer.add(effect);
        let layer = self.layer.clone();
        self.sweep = Some(Timeout::new(LIFETIME_MS, move || drop(layer.clear())));
    }

    /// Throws `count` particles of a colour class from a cell, about `reach` cells far.
    pub fn burst(&mut self, pace: Pace, spot: Spot, colour: &str, count: usize, reach: f64) {
        let spray = SPRAY.iter().cycle().enumerate().skip(spot.row + 3 * spot.column);
        for (index, &(across, down)) in spray.take(if pace.moves { count } else { 0 }) {
            let particle = el("i.particle").class(colour, true);
            self.place(&particle, spot);
            let far = reach * (0.6 + 0.1 * (index % 5) as f64);
            pace.tween(pace.fall * 2 + (reach * 120.0) as u32)
                .track("translate", &[shift((0.0, 0.0)), shift((across * far, down * far + 0.2))])
                .track("scale", &["1.2", "0.3"])
                .track("opacity", &["1", "1", "0"])
                .ease(GLIDE)
                .play(&particle);
        }
    }

    /// Lets text rise from a cell.
    pub fn float(&mut self, pace: Pace, spot: Spot, class: &str, text: &str) {
        let label = el("span.floating").class(class, true).text(text);
        self.place(&label, spot);
        pace.tween(pace.banner * 2 / 3)
            .track("translate", &[shift((0.0, 0.1)), shift((0.0, -0.3)), shift((0.0, -0.6))])
            .track("opacity", &["0", "1", "1", "1", "0"])
            .play(&label);
    }

    pub fn clear(&mut self) {
        self.layer.clear();
    }
}
