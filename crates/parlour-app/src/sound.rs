//! Every sound and the music, as tones for the synthesiser.

/// One tone that swells quickly and dies away. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    pub hertz: f32,
    /// The pitch at the end, as a multiple of `hertz`.
    pub glide: f32,
    pub start: f32,
    pub attack: f32,
    pub length: f32,
    pub volume: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    Refuse,
    Swap,
    /// A token lands after this many milliseconds.
    Clack(u32),
    /// A peg lands, and another leaves.
    Jump,
    TakeBack,
    /// Tiles clear in this wave of a cascade, from 1.
    Pop(u32),
    Laser,
    Shuffle,
    Tick,
    Hint,
    Level,
    Win,
    GameOver,
}

/// The major pentatonic scale on middle C, in which no two notes clash.
fn note(step: u32) -> f32 {
    [261.63, 293.66, 329.63, 392.0, 440.0][step as usize % 5] * f32::from(1u8 << (step / 5).min(4))
}

fn tone(wave: Wave, hertz: f32, length: f32, volume: f32) -> Tone {
    Tone { wave, hertz, glide: 1.0, start: 0.0, attack: 0.004, length, volume }
}

/// Bell-like notes, `gap` seconds apart.
fn chime(steps: &[u32], gap: f32, length: f32) -> Vec<Tone> {
    let bell = |(index, &step): (u8, &u32)| {
        let fundamental =
            Tone { start: gap * f32::from(index), ..tone(Wave::Sine, note(step), length, 0.14) };
        [fundamental, Tone { hertz: note(step) * 3.0, length: length / 3.0, volume: 0.03, ..fundamental }]
    };
    (0..).zip(steps).flat_map(bell).collect()
}

/// Something hard meeting something hollow.
fn knock(hertz: f32, start: f32, volume: f32) -> [Tone; 2] {
    [
        Tone { start, glide: 0.55, ..tone(Wave::Triangle, hertz, 0.09, volume) },
        Tone { start, glide: 0.7, attack: 0.001, ..tone(Wave::Sine, hertz * 6.3, 0.025, volume / 2.0) },
    ]
}

impl Sound {
    pub fn tones(self) -> Vec<Tone> {
        let sweep = |wave, hertz, glide, length, volume| Tone { glide, ..tone(wave, hertz, length, volume) };
        match self {
            Self::Select => vec![sweep(Wave::Sine, 660.0, 1.2, 0.07, 0.1)],
            Self::Refuse => {
                let buzz = tone(Wave::Square, 155.0, 0.11, 0.05);
                vec![buzz, Tone { start: 0.12, hertz: 123.0, length: 0.18, ..buzz }]
            }
            Self::Swap => vec![sweep(Wave::Sine, 330.0, 1.6, 0.12, 0.08)],
            Self::Clack(after_ms) => {
                let start = after_ms as f32 / 1000.0;
                [knock(310.0, start, 0.3), knock(350.0, start + 0.09, 0.1)].concat()
            }
            Self::Jump => {
                [&knock(420.0, 0.06, 0.25)[..], &[sweep(Wave::Sine, 900.0, 1.7, 0.2, 0.04)]].concat()
            }
            Self::TakeBack => vec![sweep(Wave::Triangle, 520.0, 0.6, 0.13, 0.12)],
            Self::Pop(wave) => chime(&[4 + wave.min(9), 6 + wave.min(9)], 0.04, 0.3),
            Self::Laser => {
                vec![sweep(Wave::Sawtooth, 1900.0, 0.07, 0.38, 0.08), sweep(Wave::Sine, 140.0, 0.4, 0.4, 0.2)]
            }
            Self::Shuffle => chime(&[9, 6, 8, 5, 7, 4, 6], 0.05, 0.12),
            Self::Tick => knock(880.0, 0.0, 0.16).to_vec(),
            Self::Hint => chime(&[8, 10], 0.09, 0.35),
            Self::Level => chime(&[3, 5, 7, 8], 0.09, 0.5),
            Self::Win => chime(&[5, 7, 8, 10, 8, 10, 12], 0.11, 0.8),
            Self::GameOver => chime(&[7, 5, 4, 2], 0.2, 0.8),
        }
    }
}

pub(crate) const BAR_SECONDS: f32 = 3.2;
/// For each bar, its bass note and the notes that the melody wanders over.
const CHORDS: [(u32, [u32; 4]); 4] =
    [(0, [3, 5, 7, 8]), (4, [4, 5, 7, 9]), (1, [4, 6, 8, 9]), (3, [3, 6, 8, 11])];

/// One bar of the music.
pub(crate) fn bar(number: usize) -> Vec<Tone> {
    let (bass, melody) = CHORDS[number % CHORDS.len()];
    let pad = |hertz| Tone { attack: 0.9, ..tone(Wave::Sine, hertz, BAR_SECONDS * 1.6, 0.03) };
    // Strides that share no factor with the bar make a tune that takes minutes to repeat.
    let plucks = (0..8u8).filter(|&beat| (number * 3 + usize::from(beat) * 5) % 7 > 2).map(|beat| {
        let step = melody[(number / 4 + usize::from(beat) * (1 + number % 3)) % melody.len()];
        Tone { start: f32::from(beat) * BAR_SECONDS / 8.0, ..tone(Wave::Triangle, note(step), 1.3, 0.022) }
    });
    [pad(note(bass) / 2.0), pad(note(bass) * 0.75)].into_iter().chain(plucks).collect()
}
