//! What the synthesiser plays.

/// One tone that swells and dies away, once or several times. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Waveform,
    pub hertz: f32,
    /// The pitch that each strike slides towards, as a multiple of its first.
    pub glide: f32,
    pub start: f32,
    pub attack: f32,
    /// How long a strike takes to fall by 60 dB after its attack.
    pub decay: f32,
    pub volume: f32,
    pub rhythm: Rhythm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// A band of noise round the tone's pitch.
    Noise,
}

/// How a tone is struck again. A rattle or a shower of shards then needs no more audio nodes than one click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rhythm {
    pub strikes: u8,
    pub first_gap: f32,
    /// Each gap as a multiple of the one before.
    pub gap_ratio: f32,
    /// Each strike's volume as a multiple of the one before.
    pub volume_ratio: f32,
    /// How far pitches and gaps stray upwards, from 0 for not at all to 1 for up to double.
    pub scatter: f32,
}

impl Rhythm {
    pub(super) const ONCE: Self =
        Self { strikes: 1, first_gap: 0.0, gap_ratio: 1.0, volume_ratio: 1.0, scatter: 0.0 };
}

/// One of the times that a tone sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub start: f32,
    pub hertz: f32,
    pub volume: f32,
}

impl Tone {
    pub fn strikes(&self) -> impl Iterator<Item = Strike> {
        let Self { mut start, hertz, mut volume, rhythm, .. } = *self;
        let mut gap = rhythm.first_gap;
        (0..rhythm.strikes).map(move |index| {
            // Multiples of the golden ratio spread evenly and make no pattern that an ear finds.
            let stray = 1.0 + rhythm.scatter * (f32::from(index) * 0.618).fract();
            let strike = Strike { start, hertz: hertz * stray, volume };
            start += gap * stray;
            gap *= rhythm.gap_ratio;
            volume *= rhythm.volume_ratio;
            strike
        })
    }

    pub(super) fn glide(&mut self, glide: f32) -> &mut Self {
        self.glide = glide;
        self
    }

    pub(super) fn swell(&mut self, attack: f32) -> &mut Self {
        self.attack = attack;
        self
    }

    pub(super) fn repeat(&mut self, rhythm: &Rhythm) -> &mut Self {
        self.rhythm = *rhythm;
        self
    }
}
