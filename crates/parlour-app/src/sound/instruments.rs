//! The instruments that the sounds and the music share.

use super::tone::{Rhythm, Tone, Waveform};

/// Small pieces that land here and there, ever more seldom.
pub(crate) const SHARDS: Rhythm =
    Rhythm { strikes: 7, first_gap: 0.028, gap_ratio: 1.2, volume_ratio: 0.8, scatter: 0.7 };
/// The same, slower and for longer.
const GLITTER: Rhythm =
    Rhythm { strikes: 10, first_gap: 0.06, gap_ratio: 1.08, volume_ratio: 0.87, scatter: 1.0 };

/// The major pentatonic scale from middle C, five steps to the octave. No two of its notes clash, so any
/// sound may fall on any other, and on the music.
pub(crate) fn note(step: u8) -> f32 {
    [261.63, 293.66, 329.63, 392.0, 440.0][usize::from(step % 5)] * f32::from(1u8 << (step / 5).min(4))
}

/// Collects the tones of one sound. An instrument takes its pitch, then its decay in seconds, then its volume.
#[derive(Default)]
pub struct Mix {
    pub tones: Vec<Tone>,
    start: f32,
}

impl Mix {
    /// What is added next starts this many seconds into the sound.
    pub(crate) fn at(&mut self, start: f32) -> &mut Self {
        self.start = start;
        self
    }

    pub(crate) fn tone(&mut self, wave: Waveform, hertz: f32, decay: f32, volume: f32) -> &mut Tone {
        let (index, start, rhythm) = (self.tones.len(), self.start, Rhythm::ONCE);
        self.tones.push(Tone { wave, hertz, glide: 1.0, start, attack: 0.002, decay, volume, rhythm });
        &mut self.tones[index]
    }

    pub(crate) fn sine(&mut self, hertz: f32, decay: f32, volume: f32) -> &mut Tone {
        self.tone(Waveform::Sine, hertz, decay, volume)
    }

    pub(crate) fn noise(&mut self, hertz: f32, decay: f32, volume: f32) -> &mut Tone {
        self.tone(Waveform::Noise, hertz, decay, volume)
    }

    /// Struck glass, whose overtone lies between the harmonics.
    pub(crate) fn glass(&mut self, step: u8, decay: f32, volume: f32) {
        self.sine(note(step), decay, volume);
        self.sine(note(step) * 2.76, decay * 0.4, volume * 0.3);
    }

    /// A marimba's bar, whose overtone is two octaves up and soon gone.
    pub(crate) fn marimba(&mut self, step: u8, decay: f32, volume: f32) {
        self.sine(note(step), decay, volume);
        self.sine(note(step) * 4.0, decay * 0.2, volume * 0.3);
    }

    /// Notes on the marimba, `gap` seconds apart. What is added next falls one gap after the last.
    pub(crate) fn tune(&mut self, steps: &[u8], gap: f32, decay: f32, volume: f32) {
        for &step in steps {
            self.marimba(step, decay, volume);
            self.start += gap;
        }
    }

    /// Soft notes that swell together and are held.
    pub(crate) fn chord(&mut self, steps: &[u8], decay: f32, volume: f32) {
        for &step in steps {
            self.sine(note(step), decay, volume).swell(0.05);
        }
    }

    /// Something hard meeting something hollow: the click of the contact, and the body's ring.
    pub(crate) fn knock(&mut self, hertz: f32, volume: f32, rhythm: &Rhythm) {
        self.noise(hertz * 5.0, 0.035, volume * 2.0).repeat(rhythm);
        self.sine(hertz, 0.1, volume).glide(0.9).repeat(rhythm);
    }

    /// Air that rushes from one pitch towards `glide` times that.
    pub(crate) fn whoosh(&mut self, hertz: f32, decay: f32, volume: f32, glide: f32) {
        self.noise(hertz, decay, volume).glide(glide).swell(decay * 0.25);
    }

    /// An explosion. A phone's speaker cannot play the thump, so the noise begins well above it.
    pub(crate) fn boom(&mut self, hertz: f32, decay: f32, volume: f32) {
        self.sine(hertz, decay, volume).glide(0.3);
        self.noise(hertz * 9.0, decay, volume * 3.5).glide(0.2);
    }

    /// A beam that shoots along a line.
    pub(crate) fn beam(&mut self, hertz: f32, volume: f32) -> &mut Tone {
        self.whoosh(hertz * 3.0, 0.35, volume * 2.0, 0.25);
        self.sine(hertz, 0.45, volume).glide(0.15)
    }

    /// Glass that cracks and falls in pieces.
    pub(crate) fn shatter(&mut self, hertz: f32, volume: f32) {
        self.noise(hertz * 1.6, 0.3, volume * 3.0);
        self.sine(hertz, 0.2, volume).repeat(&SHARDS);
        self.sine(hertz * 1.47, 0.14, volume * 0.7).repeat(&Rhythm { first_gap: 0.041, ..SHARDS });
    }

    /// High sparks that thin out over a second.
    pub(crate) fn glitter(&mut self, volume: f32) {
        self.sine(note(15), 0.25, volume).repeat(&GLITTER);
    }

    /// A prism that gathers light for a quarter of a second. What is added next falls on its release.
    pub(crate) fn charge(&mut self) {
        self.sine(note(5), 0.3, 0.07).glide(3.0).swell(0.25);
        self.noise(1500.0, 0.3, 0.12).glide(4.0).swell(0.25);
        self.start += 0.25;
    }
}
