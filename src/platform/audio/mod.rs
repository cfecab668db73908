//! The audio device, which is opened for the first sound.

mod synthesiser;

use parlour_app::sound::Tone;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use self::synthesiser::Synthesiser;
use super::element::window;
use super::ignore_rejection;
use super::listener::Listener;
use super::mailbox::Post;

enum Device {
    Unopened,
    Open(AudioContext, Synthesiser, #[expect(dead_code, reason = "a guard")] Listener),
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
            let synthesiser = Synthesiser::new(&context)?;
            self.device = Device::Open(context, synthesiser, listener);
        } else if let Device::Open(context, ..) = &self.device
            && context.state() != AudioContextState::Running
        {
            // Besides being suspended, a context is "interrupted" on iOS once the screen has been locked.
            // Never awaited, since a blocked `resume` may never settle; nor do tones pile up behind it.
            ignore_rejection(&context.resume()?);
            return Ok(());
        }
        let Device::Open(_, synthesiser, _) = &self.device else { return Ok(()) };
        synthesiser.play(tones)
    }
}
