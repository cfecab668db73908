//! The audio device, which is opened for the first sound.

mod synthesiser;

use std::cell::RefCell;
use std::rc::Rc;

use parlour_app::sound::Tone;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use self::synthesiser::Synthesiser;
use super::element::window;
use super::ignore_rejection;
use super::listener::Listener;
use super::mailbox::{Post, Timeout, timeout};

/// Two frames. Browsers still count a timer this short as part of the gesture that set it.
const OPENING_DELAY_MS: u32 = 33;
/// Long enough for a frame to be drawn between opening the device and preparing its echo.
const ECHO_DELAY_MS: u32 = 200;

enum Output {
    Unopened,
    Open(AudioContext, Synthesiser, #[expect(dead_code, reason = "a guard")] Listener),
    Missing,
}

pub struct Speaker {
    device: Rc<RefCell<Output>>,
    opening: Option<[Timeout; 2]>,
    failed: Post<()>,
}

impl Speaker {
    /// `failed` hears when there turns out to be no way to play sound.
    pub fn new(failed: Post<()>) -> Self {
        Self { device: Rc::new(RefCell::new(Output::Unopened)), opening: None, failed }
    }

    pub fn play(&mut self, tones: Vec<Tone>) {
        // Before the first gesture a context would stay suspended, and play everything at once later.
        let activation = window().navigator().user_activation();
        if !activation.is_undefined() && !activation.has_been_active() {
            return;
        }
        let (device, failed) = (Rc::clone(&self.device), self.failed.clone());
        let play = move || {
            let played = device.borrow_mut().play(&tones, &failed);
            if played.is_err() {
                device.replace(Output::Missing);
                failed.send(());
            }
        };
        if matches!(*self.device.borrow(), Output::Unopened) {
            // Opening the device can hold the page for 100 ms, so the move that makes the sound is shown first.
            let device = Rc::clone(&self.device);
            let add_echo = move || device.borrow().add_echo();
            self.opening.get_or_insert_with(|| {
                [timeout(OPENING_DELAY_MS, Box::new(play)), timeout(ECHO_DELAY_MS, Box::new(add_echo))]
            });
        } else {
            play();
        }
    }
}

impl Output {
    fn add_echo(&self) {
        if let Self::Open(_, synthesiser, _) = self {
            // If the echo cannot be made, the tones still play without it.
            synthesiser.add_echo().ok();
        }
    }

    fn play(&mut self, tones: &[Tone], failed: &Post<()>) -> Result<(), JsValue> {
        if matches!(self, Self::Unopened) {
            let (context, failed) = (AudioContext::new()?, failed.clone());
            let listener = Listener::new(&context, "error", move |_| failed.send(()));
            let synthesiser = Synthesiser::new(&context)?;
            *self = Self::Open(context, synthesiser, listener);
        } else if let Self::Open(context, ..) = self
            && context.state() != AudioContextState::Running
        {
            // Besides being suspended, a context is "interrupted" on iOS once the screen has been locked.
            // Never awaited, since a blocked `resume` may never settle; nor do tones pile up behind it.
            ignore_rejection(&context.resume()?);
            return Ok(());
        }
        let Self::Open(_, synthesiser, _) = self else { return Ok(()) };
        synthesiser.play(tones)
    }
}
