//! What each sound is made of.
//!
//! The browser tests recognise three sounds by their waveform, so no other sound may use those: the square of
//! `Refuse`, the sawtooth of `Laser` and the single triangle of `Tick`.

use super::Sound;
use super::instruments::{Mix, SHARDS, note};
use super::tone::{Rhythm, Tone, Waveform};

const ONCE: Rhythm = Rhythm::ONCE;
/// Something dropped, whose bounces come ever sooner and softer.
const BOUNCE: Rhythm =
    Rhythm { strikes: 4, first_gap: 0.085, gap_ratio: 0.6, volume_ratio: 0.45, scatter: 0.08 };
const TWICE: Rhythm = Rhythm { strikes: 2, first_gap: 0.11, volume_ratio: 0.75, ..ONCE };
/// Many things that go off one after another.
const VOLLEY: Rhythm = Rhythm { strikes: 6, first_gap: 0.08, volume_ratio: 0.9, scatter: 0.4, ..ONCE };

impl Sound {
    pub fn tones(self) -> Vec<Tone> {
        let mut mix = Mix::default();
        self.add_to(&mut mix);
        mix.tones
    }

    fn add_to(self, mix: &mut Mix) {
        match self {
            Self::Select => mix.glass(10, 0.13, 0.11),
            Self::Refuse => {
                mix.tone(Waveform::Square, note(0), 0.2, 0.1).glide(0.84).swell(0.012).repeat(&TWICE);
            }
            Self::TakeBack => {
                mix.sine(note(7), 0.16, 0.09).glide(0.6).swell(0.04);
                mix.at(0.1).knock(330.0, 0.12, &ONCE);
            }
            Self::Hint => {
                mix.glass(11, 0.6, 0.07);
                mix.at(0.09).glass(14, 0.9, 0.06);
            }
            Self::Win => {
                mix.tune(&[3, 5, 7, 8], 0.1, 0.6, 0.15);
                mix.at(0.48).glass(10, 2.0, 0.15);
                mix.chord(&[0, 3, 7], 2.2, 0.07);
                mix.glitter(0.035);
            }
            Self::Perfect => {
                mix.tune(&[3, 5, 7, 8, 7, 8, 10, 11], 0.1, 0.6, 0.16);
                mix.at(0.55).whoosh(2000.0, 1.4, 0.1, 4.0);
                mix.at(0.9).boom(130.0, 0.9, 0.12);
                mix.chord(&[0, 3, 7, 10], 3.0, 0.075);
                mix.glass(12, 1.6, 0.14);
                mix.glitter(0.04);
                mix.at(1.4).glass(13, 1.4, 0.12);
                mix.at(1.6).glass(15, 2.0, 0.11);
            }
            Self::GameOver => {
                mix.tune(&[7, 6, 5], 0.22, 0.9, 0.09);
                mix.chord(&[0, 2, 4], 2.0, 0.04);
            }

            Self::Clack(after_ms) => drop_token(mix, after_ms as f32 / 1000.0),
            Self::YourTurn => mix.tune(&[8, 10], 0.16, 1.1, 0.14),
            Self::RightAnswer => mix.tune(&[7, 8, 12], 0.07, 0.6, 0.12),

            Self::Jump => {
                mix.sine(3100.0, 0.04, 0.09);
                mix.at(0.09).knock(560.0, 0.24, &Rhythm { strikes: 2, first_gap: 0.05, ..BOUNCE });
            }
            Self::RollToRim => {
                let grain = Rhythm { strikes: 9, first_gap: 0.028, volume_ratio: 0.94, ..VOLLEY };
                mix.at(0.16).noise(620.0, 0.16, 0.48).swell(0.015).repeat(&grain);
                mix.at(0.48).sine(2900.0, 0.05, 0.15).repeat(&BOUNCE);
            }

            Self::Swap => {
                mix.whoosh(900.0, 0.16, 0.26, 2.5);
                mix.sine(note(3), 0.14, 0.06).glide(1.5).swell(0.02);
            }
            Self::Pop(wave) => {
                let step = 5 + climb(wave);
                mix.sine(note(step) * 0.5, 0.07, 0.14).glide(2.0);
                mix.noise(4200.0, 0.03, 0.14);
                mix.at(0.015).glass(step, 0.5, 0.16);
            }
            Self::Shatter => mix.shatter(2600.0, 0.13),
            Self::Laser => {
                mix.tone(Waveform::Sawtooth, 1700.0, 0.55, 0.15).glide(0.08);
                mix.boom(150.0, 0.5, 0.16);
            }
            Self::Shuffle => {
                mix.whoosh(700.0, 0.6, 0.26, 3.0);
                mix.sine(1300.0, 0.1, 0.12).repeat(&Rhythm { strikes: 10, first_gap: 0.04, ..VOLLEY });
            }
            Self::Tick => {
                mix.tone(Waveform::Triangle, note(9), 0.1, 0.24);
                mix.noise(3000.0, 0.02, 0.16);
            }
            Self::Level => {
                mix.tune(&[5, 7, 8], 0.09, 0.5, 0.14);
                mix.glass(10, 1.3, 0.13);
                mix.chord(&[0, 3], 1.3, 0.05);
            }

            Self::SpecialMade => {
                mix.sine(note(5), 0.2, 0.07).glide(2.0).swell(0.1);
                mix.at(0.13).glass(13, 0.8, 0.11);
            }
            Self::Blaster => _ = mix.beam(1500.0, 0.15),
            Self::Bomb => mix.boom(170.0, 0.7, 0.28),
            Self::Prism => {
                mix.charge();
                mix.glass(10, 1.2, 0.16);
                mix.glitter(0.06);
            }
            Self::TwoBlasters => {
                mix.beam(1400.0, 0.22);
                mix.at(0.12).beam(2100.0, 0.22);
            }
            Self::BlasterAndBomb => {
                mix.boom(170.0, 0.7, 0.28);
                mix.at(0.08).beam(1100.0, 0.2).repeat(&Rhythm { strikes: 3, ..VOLLEY });
            }
            Self::TwoBombs => {
                mix.boom(190.0, 0.5, 0.26);
                mix.at(0.18).boom(125.0, 1.4, 0.34);
            }
            Self::PrismAndBlaster => {
                mix.charge();
                mix.beam(1600.0, 0.2).repeat(&VOLLEY);
                mix.glitter(0.05);
            }
            Self::PrismAndBomb => {
                mix.charge();
                mix.sine(170.0, 0.45, 0.22).glide(0.3).repeat(&VOLLEY);
                mix.noise(1700.0, 0.45, 0.9).glide(0.25).repeat(&VOLLEY);
                mix.glitter(0.05);
            }
            Self::TwoPrisms => {
                mix.charge();
                mix.boom(120.0, 1.6, 0.26);
                mix.chord(&[5, 8, 12], 2.2, 0.08);
                mix.shatter(2200.0, 0.08);
            }
            Self::Heartbeat => {
                mix.knock(150.0, 0.2, &ONCE);
                mix.at(0.19).knock(125.0, 0.16, &ONCE);
            }
            Self::Built => {
                mix.knock(420.0, 0.16, &TWICE);
                mix.at(0.25).tune(&[8, 10, 12, 15], 0.08, 0.9, 0.11);
                mix.glitter(0.04);
            }
            Self::Ice => {
                mix.noise(5000.0, 0.06, 0.5).repeat(&Rhythm { strikes: 5, first_gap: 0.014, ..SHARDS });
                mix.sine(3500.0, 0.2, 0.07).glide(0.85);
            }
            Self::Crate => {
                mix.knock(260.0, 0.22, &ONCE);
                mix.noise(900.0, 0.09, 0.7).repeat(&Rhythm { strikes: 4, ..SHARDS });
            }
            Self::Chain => {
                mix.noise(3600.0, 0.04, 0.25).repeat(&BOUNCE);
                mix.sine(1870.0, 0.22, 0.08).repeat(&BOUNCE);
                mix.sine(2710.0, 0.18, 0.07).repeat(&BOUNCE);
            }
            Self::Moss => {
                mix.whoosh(1100.0, 0.45, 0.28, 0.4);
                mix.sine(220.0, 0.14, 0.08).glide(1.7).swell(0.03).repeat(&Rhythm { strikes: 3, ..VOLLEY });
            }
            Self::Key => {
                mix.knock(700.0, 0.12, &TWICE);
                mix.at(0.2).tune(&[10, 13], 0.08, 0.9, 0.12);
            }
            Self::FinaleSwap(number) => {
                mix.noise(5000.0, 0.08, 0.12);
                mix.marimba(7 + climb(number), 0.3, 0.13);
            }
            Self::Star(number) => {
                let star = climb(number).min(2);
                mix.boom(200.0, 0.2, 0.1);
                mix.glass([10, 12, 13][usize::from(star)], 0.9 + 0.4 * f32::from(star), 0.16);
                if star == 2 {
                    mix.chord(&[5, 7], 1.7, 0.06);
                    mix.glitter(0.04);
                }
            }
        }
    }
}

/// How many steps of the scale the `number`th of a series lies above the first. Higher would be shrill.
fn climb(number: u32) -> u8 {
    number.clamp(1, 10) as u8 - 1
}

fn drop_token(mix: &mut Mix, fall_seconds: f32) {
    // The token ticks against the frame, ever faster. The five gaps add up to a little less than the fall.
    if fall_seconds > 0.1 {
        let first_gap = fall_seconds * 0.24;
        let rattle = Rhythm { strikes: 6, first_gap, gap_ratio: 0.8, volume_ratio: 1.1, scatter: 0.2 };
        mix.noise(1900.0, 0.035, 0.26).repeat(&rattle);
    }
    // A longer fall ends in a lower note, so a column rises in pitch as it fills.
    let hertz = 480.0 - 300.0 * fall_seconds.min(0.5);
    mix.at(fall_seconds).knock(hertz, 0.25, &BOUNCE);
    mix.sine(hertz * 3.3, 0.05, 0.1).repeat(&BOUNCE);
}
