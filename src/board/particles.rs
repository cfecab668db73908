//! Short-lived decoration over a board: particles, floating text and beams.

use parlour_app::input::{Rectangle, Spot};
use parlour_app::{Pace, Text};

use crate::platform::element::{El, by_id};
use crate::platform::mailbox::{Timeout, timeout};
use crate::platform::node::{Node, el};
use crate::platform::tween::{GLIDE, Tween, percent, shift};

const LAYER_ID: &str = "sparks";
/// How long the longest effect lasts.
const LIFETIME_MS: u32 = 1600;
const MOST_AT_ONCE: u32 = 160;

/// Effects are invisible unless animated, and are removed once the last has ended.
#[derive(Default)]
pub struct Particles {
    removal: Option<Timeout>,
}

impl Particles {
    /// The layer that holds them, which must be as large as its grid.
    pub fn layer() -> Node {
        el("div.sparks").attr("id", LAYER_ID).attr("aria-hidden", "true")
    }

    /// Puts `effect`, one cell in size, over a cell, for the caller to animate.
    pub fn add(&mut self, effect: Node, bounds: Rectangle, spot: Spot) -> Option<El> {
        let effect = effect
            .style("left", percent(spot.column as f64 / bounds.columns as f64))
            .style("top", percent(spot.row as f64 / bounds.rows as f64));
        self.removal = Some(timeout(LIFETIME_MS, Box::new(Self::clear)));
        Some(by_id(LAYER_ID)?.append(effect, MOST_AT_ONCE))
    }

    /// Throws particles of a colour class from a cell, about `reach` cells far. They are one element that
    /// grows, because a layer for each would make the frame that starts them late.
    pub fn burst(&mut self, pace: Pace, bounds: Rectangle, spot: Spot, colour: &str, reach: f64) {
        // Turned by its cell and size, so that no two bursts look alike.
        let turn = 47 * (spot.row + 3 * spot.column) + (reach * 100.0) as usize;
        let particles = el("i.particles").class(colour, true).style("--fineness", percent(1.0 / reach));
        if pace.moves
            && let Some(particles) = self.add(particles.style("rotate", format!("{turn}deg")), bounds, spot)
        {
            Tween::new(pace, pace.fall * 2 + (reach * 120.0) as u32)
                .track("scale", &[percent(reach / 3.0), percent(reach * 2.0)])
                .track("opacity", &["1", "1", "1", "1", "0"])
                .ease(GLIDE)
                .play(&particles);
        }
    }

    /// Lets text rise from a cell.
    pub fn float(&mut self, pace: Pace, bounds: Rectangle, spot: Spot, class: &str, text: Text) {
        if let Some(label) = self.add(el("span.floating").class(class, true).text(text), bounds, spot) {
            Tween::new(pace, pace.banner * 2 / 3)
                .track("translate", &[shift((0.0, 0.1)), shift((0.0, -0.3)), shift((0.0, -0.6))])
                .track("opacity", &["0", "1", "1", "1", "0"])
                .play(&label);
        }
    }

    pub fn clear() {
        by_id(LAYER_ID).map(|layer| layer.clear());
    }
}
