//! Turns tones into audio nodes.

use parlour_app::sound::{Tone, Waveform};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext, BiquadFilterNode,
    BiquadFilterType, ConvolverNode, OscillatorType,
};

/// The audio thread is already past `current_time`, and would skip the attack of a click that began then.
const HEAD_START_SECONDS: f64 = 0.01;
/// How loud the room's echo is beside the sound itself.
const ECHO_VOLUME: f32 = 0.22;
/// The length of the noise, and also of the echo. The browser prepares the echo on the main thread, so it is
/// kept short.
const NOISE_SECONDS: f32 = 0.5;

/// Plays tones in a small room and through a limiter, so that no pile of sounds clips.
pub struct Synthesiser {
    context: BaseAudioContext,
    input: AudioNode,
    room: ConvolverNode,
    noise: AudioBuffer,
}

impl Synthesiser {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-8.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.release().set_value(0.1);
        // A compressor adds gain to make up for what it takes away. This lowers the output again, so that
        // peaks have room.
        let output = context.create_gain()?;
        output.gain().set_value(0.85);
        limiter.connect_with_audio_node(&output)?.connect_with_audio_node(&context.destination())?;

        let room = context.create_convolver()?;
        let echo = context.create_gain()?;
        echo.gain().set_value(ECHO_VOLUME);

        let input = context.create_gain()?;
        input.connect_with_audio_node(&limiter)?;
        input.connect_with_audio_node(&echo)?.connect_with_audio_node(&room)?;
        room.connect_with_audio_node(&limiter)?;
        Ok(Self { context: context.clone(), input: input.into(), room, noise: noise(context, 1, |_| 1.0)? })
    }

    /// Until this is called, tones have no echo. It is a step of its own because it takes as long as all the rest.
    pub fn add_echo(&self) -> Result<(), JsValue> {
        // A room's answer to a click is noise that dies away, and differs between the ears.
        self.room.set_buffer(Some(&noise(&self.context, 2, |progress| (1.0 - progress).powi(3))?));
        Ok(())
    }

    pub fn play(&self, tones: &[Tone]) -> Result<(), JsValue> {
        let now = self.context.current_time() + HEAD_START_SECONDS;
        tones.iter().try_for_each(|tone| self.schedule(tone, now))
    }

    fn schedule(&self, tone: &Tone, now: f64) -> Result<(), JsValue> {
        let envelope = self.context.create_gain()?;
        envelope.connect_with_audio_node(&self.input)?;
        let (source, pitch) = self.source(tone, &envelope)?;
        let gain = envelope.gain();
        gain.set_value(0.0);

        let (attack, decay) = (f64::from(tone.attack), f64::from(tone.decay));
        let mut end = now;
        for strike in tone.strikes() {
            let start = now + f64::from(strike.start);
            pitch.set_value_at_time(strike.hertz, start)?;
            if tone.glide != 1.0 {
                pitch.set_target_at_time(strike.hertz * tone.glide, start, (attack + decay) / 4.0)?;
            }
            // Each curve sets out from where the last had got to, so a strike on a ringing tone does not
            // click. It goes 95% of the way in three time constants, and falls by 60 dB in seven.
            gain.set_target_at_time(strike.volume, start, attack / 3.0)?;
            gain.set_target_at_time(0.0, start + attack, decay / 7.0)?;
            end = start + attack + decay;
        }
        source.start_with_when(now + f64::from(tone.start))?;
        source.stop_with_when(end)
    }

    /// The tone's wave, connected to `output`, and the control of its pitch.
    fn source(
        &self,
        tone: &Tone,
        output: &AudioNode,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let shape = match tone.wave {
            Waveform::Sine => OscillatorType::Sine,
            Waveform::Triangle => OscillatorType::Triangle,
            Waveform::Square => OscillatorType::Square,
            Waveform::Sawtooth => OscillatorType::Sawtooth,
            Waveform::Noise => {
                let source = self.context.create_buffer_source()?;
                source.set_buffer(Some(&self.noise));
                source.set_loop(true);
                let band = self.filter(&source, output)?;
                band.set_type(BiquadFilterType::Bandpass);
                band.q().set_value(2.0);
                return Ok((source.into(), band.frequency()));
            }
        };
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        if matches!(tone.wave, Waveform::Square | Waveform::Sawtooth) {
            // These two are harsh with all their harmonics.
            self.filter(&oscillator, output)?.frequency().set_value(tone.hertz * 3.0);
        } else {
            oscillator.connect_with_audio_node(output)?;
        }
        let pitch = oscillator.frequency();
        Ok((oscillator.into(), pitch))
    }

    /// A filter between two nodes, which is a low-pass until it is told otherwise.
    fn filter(&self, input: &AudioNode, output: &AudioNode) -> Result<BiquadFilterNode, JsValue> {
        let filter = self.context.create_biquad_filter()?;
        input.connect_with_audio_node(&filter)?.connect_with_audio_node(output)?;
        Ok(filter)
    }
}

/// White noise, the same on every visit. `volume_at` takes the progress through it, from 0 to 1.
fn noise(
    context: &BaseAudioContext,
    channels: u8,
    volume_at: fn(f32) -> f32,
) -> Result<AudioBuffer, JsValue> {
    let rate = context.sample_rate();
    let length = rate * NOISE_SECONDS;
    let buffer = context.create_buffer(channels.into(), length as u32, rate)?;
    let mut random = fastrand::Rng::with_seed(1);
    let mut samples = vec![0.0; length as usize];
    for channel in 0..channels {
        for (index, sample) in samples.iter_mut().enumerate() {
            *sample = (random.f32() * 2.0 - 1.0) * volume_at(index as f32 / length);
        }
        buffer.copy_to_channel(&samples, channel.into())?;
    }
    Ok(buffer)
}
