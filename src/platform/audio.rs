//! A small synthesiser.

use parlour_app::sound::{Tone, Wave};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::element::window;
use super::ignore_rejection;
use super::listener::Listener;
use super::mailbox::Post;

enum Device {
    Unopened,
    Open(AudioContext, #[expect(dead_code, reason = "a guard")] Listener),
    Missing,
}

pub struct Speaker {
    device: Device,
    failed: Post<()>,
}

impl Speaker {
    /// `failed` hears when there turns out to be no way to play sound.
    pub fn new(failed: Post<()>) -> Self {
        Self { device: Device::Unopened, failed }
    }

    pub fn play(&mut self, tones: &[Tone]) {
        // Before the first gesture a context would stay suspended, and play everything at once later.
        let activation = window().navigator().user_activation();
        if !activation.is_undefined() && !activation.has_been_active() {
            return;
        }
        if self.try_play(tones).is_err() {
            self.device = Device::Missing;
            self.failed.send(());
        }
    }

    fn try_play(&mut self, tones: &[Tone]) -> Result<(), JsValue> {
        if matches!(self.device, Device::Unopened) {
            let (context, failed) = (AudioContext::new()?, self.failed.clone());
            let listener = Listener::new(&context, "error", move |_| failed.send(()));
            self.device = Device::Open(context, listener);
        } else if let Device::Open(context, _) = &self.device
            && context.state() != AudioContextState::Running
        {
            // Besides being suspended, a context is "interrupted" on iOS once the screen has been locked.
            // Never awaited, since a blocked `resume` may never settle; nor do tones pile up behind it.
            ignore_rejection(&context.resume()?);
            return Ok(());
        }
        let Device::Open(context, _) = &self.device else { return Ok(()) };
        tones.iter().try_for_each(|tone| schedule(context, tone))
    }
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    const SILENCE: f32 = 0.0001;
    let start = context.current_time() + f64::from(tone.start);
    let end = start + f64::from(tone.length);
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(match tone.wave {
        Wave::Sine => OscillatorType::Sine,
        Wave::Triangle => OscillatorType::Triangle,
        Wave::Square => OscillatorType::Square,
        Wave::Sawtooth => OscillatorType::Sawtooth,
    });
    let (pitch, gain) = (oscillator.frequency(), envelope.gain());
    pitch.set_value_at_time(tone.hertz, start)?;
    pitch.exponential_ramp_to_value_at_time(tone.hertz * tone.glide, end)?;
    gain.set_value_at_time(SILENCE, start)?;
    gain.linear_ramp_to_value_at_time(tone.volume, start + f64::from(tone.attack))?;
    gain.exponential_ramp_to_value_at_time(SILENCE, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
