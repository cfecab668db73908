//! The music: a slow marimba over held chords, quiet enough to stay behind every other sound.

use super::instruments::{Mix, note};
use super::tone::Tone;

pub const BAR_SECONDS: f32 = 3.2;
const BEATS: u8 = 8;

/// Notes are steps of the scale.
struct Chord {
    bass: u8,
    /// The notes that the melody may use, from the lowest.
    melody: [u8; 4],
}

/// C, A minor, D suspended and G, then a second line that comes home by way of E minor.
const CHORDS: [Chord; 8] = [
    Chord { bass: 0, melody: [3, 5, 7, 8] },
    Chord { bass: 4, melody: [4, 5, 7, 9] },
    Chord { bass: 1, melody: [4, 6, 8, 9] },
    Chord { bass: 3, melody: [3, 6, 7, 8] },
    Chord { bass: 4, melody: [5, 7, 9, 10] },
    Chord { bass: 2, melody: [3, 6, 7, 8] },
    Chord { bass: 3, melody: [3, 6, 8, 9] },
    Chord { bass: 0, melody: [2, 3, 5, 7] },
];

/// A character for each beat: which of the chord's four notes it plays, or a rest. Five phrases over eight
/// chords take forty bars to repeat.
const PHRASES: [&[u8; BEATS as usize]; 5] = [b"0.12..3.", b"2..1.0..", b".013.2.1", b"3.2...1.", b"1...0..."];

/// One bar of the music.
pub fn bar(number: usize) -> Vec<Tone> {
    let Chord { bass, melody } = CHORDS[number % CHORDS.len()];
    let mut mix = Mix::default();
    // Each chord is still fading when the next swells, which hides a bar that begins a little late.
    for hertz in [note(bass) / 2.0, note(melody[1]) / 2.0, note(melody[3]) / 2.0] {
        mix.sine(hertz, BAR_SECONDS * 1.5, 0.009).swell(BAR_SECONDS * 0.7);
    }
    for (beat, symbol) in (0..BEATS).zip(PHRASES[number % PHRASES.len()]) {
        if let Some(&step) = melody.get(usize::from(symbol.wrapping_sub(b'0'))) {
            let volume = if beat % 2 == 0 { 0.026 } else { 0.02 };
            mix.at(f32::from(beat) * BAR_SECONDS / f32::from(BEATS)).marimba(step, 1.8, volume);
        }
    }
    mix.tones
}
