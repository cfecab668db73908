//! The effect of each special, and of each pair of them.

use parlour_app::match_three::{Blast, BlastKind};
use parlour_core::match_three::{Colour, Line};

use super::mark::{FIRE, GOLD, MarkShape, WHITE, between, ease_out, fade_from, middle, shifted, swell};
use super::scene::{Scene, Timing};
use super::shattering::glow;
use crate::match_three::pictures::Shades;
use crate::platform::canvas::Point;

const SKY: &str = "#8fe3ff";

pub fn fire(scene: &mut Scene, blast: &Blast) {
    if !scene.pace().moves {
        return blast.reached.iter().for_each(|&spot| glow(scene, spot, blast.delay_ms, GOLD));
    }
    let is_bright = scene.claim_flash(blast.delay_ms);
    let mut firing = Firing { scene, blast, centre: middle(blast.spot), is_bright };
    match blast.kind {
        BlastKind::Star(line) => firing.beam(line, 0.0, 0.8, GOLD),
        BlastKind::Blaster(line) => firing.beam(line, 0.0, 0.55, SKY),
        BlastKind::Bomb => firing.explosion(1.7),
        BlastKind::Prism(colour) => firing.rays(colour, |_| None),
        BlastKind::Cross => {
            firing.beam(Line::Row, 0.0, 0.9, SKY);
            firing.beam(Line::Column, 0.0, 0.9, SKY);
            firing.shock_wave(0, 1.5, WHITE);
        }
        BlastKind::WideCross => {
            for aside in [-1.0, 0.0, 1.0] {
                firing.beam(Line::Row, aside, 0.7, FIRE);
                firing.beam(Line::Column, aside, 0.7, FIRE);
            }
        }
        BlastKind::BigBomb => {
            firing.explosion(2.8);
            firing.shock_wave(90, 4.2, WHITE);
            firing.shock_wave(180, 3.4, GOLD);
        }
        BlastKind::PrismBlasters(colour) => {
            firing.rays(colour, |target| {
                Some((
                    MarkShape::Line { to: shifted(target, 0.5, 0.0), width: 0.14 },
                    shifted(target, -0.5, 0.0),
                ))
            });
            firing.shock_wave(0, 2.2, SKY);
        }
        BlastKind::PrismBombs(colour) => {
            firing.rays(colour, |target| Some((MarkShape::Ring { radius: 0.62, width: 0.14 }, target)));
            firing.shock_wave(0, 2.2, FIRE);
        }
        BlastKind::WholeBoard => {
            for (order, colour) in (0..).zip(Colour::ALL) {
                firing.shock_wave(BlastKind::CHARGE_MS / 2 + order * 45, 9.0, Shades::of(colour).pure);
            }
            firing.charge();
        }
    }
}

struct Firing<'a> {
    scene: &'a mut Scene,
    blast: &'a Blast,
    centre: Point,
    /// Whether it may light a large area. If something else has just done so, it is drawn in thin lines.
    is_bright: bool,
}

impl Firing<'_> {
    fn after(&self, delay_ms: u32, ms: u32) -> Timing {
        Timing { delay_ms: self.blast.delay_ms + delay_ms, ms }
    }

    /// Runs both ways along a line that lies `aside` cells from the special, as fast as the gems burst.
    fn beam(&mut self, line: Line, aside: f64, width: f64, colour: &'static str) {
        const MS: u32 = 400;
        let (across, down) = if line == Line::Row { (1.0, 0.0) } else { (0.0, 1.0) };
        let (start, is_bright) = (shifted(self.centre, aside * down, aside * across), self.is_bright);
        self.scene.decorate(self.after(0, MS), move |progress, marks| {
            let reach = (0.5 + progress * f64::from(MS) / f64::from(BlastKind::MS_PER_CELL)).min(9.0);
            let [from, to] = [-reach, reach].map(|way| shifted(start, across * way, down * way));
            let strength = fade_from(0.4, progress);
            let line = |share: f64| MarkShape::Line { to, width: width * share * strength };
            if is_bright {
                marks.extend([line(1.0).at(from, colour, 0.45), line(0.55).at(from, colour, 0.9)]);
            }
            marks.push(line(0.22).at(from, if is_bright { WHITE } else { colour }, 1.0));
        });
    }

    fn explosion(&mut self, radius: f64) {
        let centre = self.centre;
        if self.is_bright {
            self.scene.decorate(self.after(0, 240), move |progress, marks| {
                let disc = |share: f64| MarkShape::Disc { radius: radius * share * ease_out(progress) };
                marks.push(disc(0.9).at(centre, FIRE, 0.9 * fade_from(0.6, progress)));
                marks.push(disc(0.55).at(centre, "#fff3b8", fade_from(0.7, progress)));
            });
        }
        self.shock_wave(0, radius, GOLD);
    }

    fn shock_wave(&mut self, delay_ms: u32, radius: f64, colour: &'static str) {
        let centre = self.centre;
        self.scene.decorate(self.after(delay_ms, 340 + (radius * 25.0) as u32), move |progress, marks| {
            let ring =
                MarkShape::Ring { radius: radius * ease_out(progress), width: 0.24 * (1.05 - progress) };
            marks.push(ring.at(centre, colour, fade_from(0.5, progress)));
        });
    }

    /// Light gathers in a prism before it goes off.
    fn charge(&mut self) {
        let centre = self.centre;
        self.scene.decorate(self.after(0, BlastKind::CHARGE_MS), move |progress, marks| {
            marks.push(MarkShape::Ring { radius: 1.4 - progress, width: 0.08 }.at(centre, WHITE, progress));
            marks.push(MarkShape::Disc { radius: 0.4 * progress }.at(centre, WHITE, 0.8));
        });
    }

    /// A ray reaches out to each gem of a colour, and leaves there the sign of what it will become.
    fn rays(&mut self, colour: Colour, sign: fn(Point) -> Option<(MarkShape, Point)>) {
        let targets: Vec<Point> = self.blast.reached.iter().copied().map(middle).collect();
        let (centre, Shades { pure, light, .. }) = (self.centre, Shades::of(colour));
        self.scene.decorate(self.after(0, BlastKind::CHARGE_MS * 7 / 4), move |progress, marks| {
            let (way, opacity) = (ease_out((progress * 2.0).min(1.0)), fade_from(0.6, progress));
            for &target in &targets {
                let to = between(centre, target, way);
                marks.push(MarkShape::Line { to, width: 0.06 }.at(centre, light, opacity));
                marks.push(MarkShape::Disc { radius: 0.1 + 0.12 * swell(progress) }.at(to, pure, opacity));
                marks.extend(sign(target).map(|(shape, at)| shape.at(at, WHITE, swell(progress))));
            }
        });
        self.charge();
    }
}
