//! Short-lived decoration over a board: particles, floating text and beams.

use gloo_timers::callback::Timeout;

use super::Spot;
use super::tween::{GLIDE, Pace, percent, shift};
use crate::old::platform::dom::{El, el};

/// How long the longest effect lasts.
const LIFETIME_MS: u32 = 1600;
const MOST_AT_ONCE: u32 = 160;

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

    /// Throws particles of a colour class from a cell, about `reach` cells far. They are one element that
    /// grows, because a layer for each would make the frame that starts them late.
    pub fn burst(&mut self, pace: Pace, spot: Spot, colour: &str, reach: f64) {
        if !pace.moves {
            return;
        }
        let particles = el("i.particles").class(colour, true).style("--fineness", &percent(1.0 / reach));
        // Turned by its place and size, so that no two bursts look alike.
        let turn = 47 * (spot.row + 3 * spot.column) + (reach * 100.0) as usize;
        self.place(&particles.style("rotate", &format!("{turn}deg")), spot);
        pace.tween(pace.fall * 2 + (reach * 120.0) as u32)
            .track("scale", &[percent(reach / 3.0), percent(reach * 2.0)])
            .track("opacity", &["1", "1", "1", "1", "0"])
            .ease(GLIDE)
            .play(&particles);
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
