//! Every sound, rendered offline by the real synthesiser and measured from its samples.

#[path = "../../src/platform/audio/synthesiser.rs"]
mod synthesiser;

use std::f32::consts::TAU;

use parlour_app::sound::Sound::{self, *};
use parlour_app::sound::{BAR_SECONDS, Tone, Waveform, bar};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{AudioBuffer, OfflineAudioContext};

use self::synthesiser::Synthesiser;

const RATE: f32 = 44_100.0;
/// A new limiter takes a moment to open fully.
const LEAD_IN_SECONDS: f32 = 0.2;

#[rustfmt::skip]
const SOUNDS: &[Sound] = &[
    Select, Refuse, TakeBack, Hint, Win, Perfect, GameOver, Clack(0), Clack(400), YourTurn, RightAnswer, Jump,
    RollToRim, Swap, Pop(1), Pop(u32::MAX), Shatter, Laser, Shuffle, Tick, Level, SpecialMade, Blaster, Bomb,
    Prism, TwoBlasters, BlasterAndBomb, TwoBombs, PrismAndBlaster, PrismAndBomb, TwoPrisms, Ice, Crate, Chain,
    Moss, Key, FinaleSwap(1), FinaleSwap(u32::MAX), Star(1), Star(2), Star(3), Heartbeat, Built,
];

struct Recording {
    left: Vec<f32>,
    right: Vec<f32>,
}

impl Recording {
    async fn of(tones: &[Tone]) -> Self {
        let tones = delayed(tones, LEAD_IN_SECONDS);
        let ends =
            tones.iter().flat_map(|tone| tone.strikes().map(|hit| hit.start + tone.attack + tone.decay));
        let length = (ends.fold(0.0, f32::max) + 0.2) * RATE;
        let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
            2,
            length as u32,
            RATE,
        )
        .unwrap();
        let synthesiser = Synthesiser::new(&context).unwrap();
        synthesiser.add_echo().unwrap();
        synthesiser.play(&tones).unwrap();
        let buffer: AudioBuffer = context.start_rendering().unwrap().await.unwrap().unchecked_into();
        let channel = |index| buffer.get_channel_data(index).unwrap().split_off(samples(LEAD_IN_SECONDS));
        Self { left: channel(0), right: channel(1) }
    }

    fn peak(&self) -> f32 {
        self.left.iter().chain(&self.right).fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The level of the loudest twentieth of a second, in decibels from full scale.
    fn loudness(&self) -> f32 {
        let window = samples(0.05);
        let energies = self.left.chunks(window).map(|chunk| chunk.iter().map(|sample| sample * sample).sum());
        10.0 * (energies.fold(0.0, f32::max) / window as f32).log10()
    }

    /// The strongest semitone in the first sixth of a second, counted from 220 Hz.
    fn pitch(&self) -> u8 {
        let strength = |semitone: u8| {
            let step = TAU * 220.0 * (f32::from(semitone) / 12.0).exp2() / RATE;
            let (mut sine, mut cosine) = (0.0, 0.0);
            for (index, sample) in self.left[..samples(1.0 / 6.0)].iter().enumerate() {
                sine += sample * (step * index as f32).sin();
                cosine += sample * (step * index as f32).cos();
            }
            f32::hypot(sine, cosine)
        };
        let strengths = (0..60).map(|semitone| (semitone, strength(semitone)));
        strengths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

fn delayed(tones: &[Tone], seconds: f32) -> Vec<Tone> {
    tones.iter().map(|&tone| Tone { start: tone.start + seconds, ..tone }).collect()
}

fn music(bars: u8) -> Vec<Tone> {
    (0..bars).flat_map(|number| delayed(&bar(number.into()), f32::from(number) * BAR_SECONDS)).collect()
}

/// Six waves over the music, in each of which the largest pairs go off and break one of everything.
fn worst_pile_up() -> Vec<Tone> {
    let mut tones = music(1);
    for wave in 1..=6 {
        for sound in [Pop(wave), Shatter, TwoBombs, TwoPrisms, Bomb, Blaster, Ice, Crate, Chain, Key] {
            tones.extend(delayed(&sound.tones(), 0.4 * wave as f32));
        }
    }
    tones
}

#[wasm_bindgen_test]
async fn every_sound_is_heard_over_the_music_and_does_not_clip() {
    let music = Recording::of(&music(2)).await.loudness();
    assert!(music > -36.0, "the music is at {music} dB");
    for sound in SOUNDS {
        let recording = Recording::of(&sound.tones()).await;
        let (loudness, peak) = (recording.loudness(), recording.peak());
        assert!(loudness > music + 3.0, "{sound:?} is at {loudness} dB, and the music at {music} dB");
        assert!(peak < 0.8, "{sound:?} peaks at {peak}");
    }
}

#[wasm_bindgen_test]
async fn the_worst_pile_up_does_not_clip() {
    let peak = Recording::of(&worst_pile_up()).await.peak();
    assert!((0.5..1.0).contains(&peak), "it peaks at {peak}");
}

#[wasm_bindgen_test]
async fn cascades_finales_and_stars_rise_in_pitch() {
    for series in
        [(1..=10).map(Pop).collect(), (1..=10).map(FinaleSwap).collect(), vec![Star(1), Star(2), Star(3)]]
    {
        let mut pitches = Vec::new();
        for sound in &series {
            pitches.push(Recording::of(&sound.tones()).await.pitch());
        }
        assert!(pitches.is_sorted_by(|a, b| a < b), "{series:?} are at the semitones {pitches:?}");
    }
}

#[wasm_bindgen_test]
fn the_waves_that_journeys_listen_for_each_belong_to_one_sound() {
    for (wave, owner) in [(Waveform::Square, Refuse), (Waveform::Sawtooth, Laser), (Waveform::Triangle, Tick)]
    {
        let uses =
            |sound: Sound| sound.tones().into_iter().filter(|tone| tone.wave == wave).map(move |_| sound);
        assert_eq!(SOUNDS.iter().copied().flat_map(uses).collect::<Vec<_>>(), [owner]);
        assert!(music(40).iter().all(|tone| tone.wave != wave));
    }
}
