//! A small synthesiser.

use wasm_bindgen::JsValue;
pub use web_sys::OscillatorType as Wave;
use web_sys::{AudioContext, AudioContextState};

use super::dom::window;
use super::events::Listener;
use super::mailbox::Post;

/// One tone that swells quickly and dies away. Times are in seconds.
#[derive(Clone, Copy, Debug)]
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
            && context.state() == AudioContextState::Suspended
        {
            // Never awaited, since a blocked `resume` may never settle; nor do tones pile up behind it.
            ignore_rejection(&context.resume()?);
            return Ok(());
        }
        let Device::Open(context, _) = &self.device else { return Ok(()) };
        tones.iter().try_for_each(|tone| schedule(context, tone))
    }
}

fn ignore_rejection(promise: &js_sys::Promise) {
    let _ = js_sys::Promise::all_settled(&js_sys::Array::of1(promise));
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    const SILENCE: f32 = 0.0001;
    let start = context.current_time() + f64::from(tone.start);
    let end = start + f64::from(tone.length);
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(tone.wave);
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
