//! Motion, through the Web Animations API: the compositor runs it, and no frame callback is needed.
//!
//! A view draws the true state first and then animates from the old one, so an animation that is cut
//! short, skipped or late never leaves a wrong picture.

use std::cell::RefCell;

use js_sys::{Array, Object, Reflect};
use parlour_app::Pace;
use wasm_bindgen::prelude::*;

use super::element::El;

#[wasm_bindgen]
extern "C" {
    /// web-sys still marks these as unstable.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object) -> Result<Animation, JsValue>;

    type Animation;

    #[wasm_bindgen(method, getter = playState)]
    fn play_state(this: &Animation) -> String;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

thread_local! {
    /// The tweens that may be running. Asking an element for its own would lay the page out.
    static PLAYED: RefCell<Vec<Animation>> = const { RefCell::new(Vec::new()) };
}

/// One animation, which can be played on several elements.
pub struct Tween {
    keyframes: Object,
    options: Object,
    moves: bool,
}

impl Tween {
    pub fn new(pace: Pace, ms: u32) -> Self {
        let tween = Self { keyframes: Object::new(), options: Object::new(), moves: pace.moves };
        tween.option("duration", &ms.into())
    }

    /// The values that a property passes through. With reduced motion things only fade.
    pub fn track(self, property: &str, values: &[impl AsRef<str>]) -> Self {
        if self.moves || matches!(property, "opacity" | "visibility") {
            let values: Array = values.iter().map(|value| JsValue::from(value.as_ref())).collect();
            Reflect::set(&self.keyframes, &property.into(), &values).ok();
        }
        self
    }

    pub fn ease(self, easing: &str) -> Self {
        self.option("easing", &easing.into())
    }

    /// Holds the first frame for a while.
    pub fn delay(self, ms: u32) -> Self {
        self.option("delay", &ms.into()).option("fill", &"backwards".into())
    }

    fn option(self, name: &str, value: &JsValue) -> Self {
        Reflect::set(&self.options, &name.into(), value).ok();
        self
    }

    pub fn play(&self, element: &El) {
        let animation = element.0.unchecked_ref::<Animatable>().animate(&self.keyframes, &self.options);
        PLAYED.with_borrow_mut(|played| {
            // A finished animation would keep its element alive, and with it a whole screen that has gone.
            played.retain(|earlier| earlier.play_state() == "running");
            played.extend(animation.ok());
        });
    }
}

/// Shakes an element, to show that something was refused.
pub fn shake(pace: Pace, element: &El) {
    let sway = [0.0, -0.08, 0.08, -0.05, 0.05, 0.0].map(|across| shift((across, 0.0)));
    let tween = Tween::new(pace, pace.glide * 2).track("translate", &sway);
    if pace.moves { tween } else { tween.track("opacity", &["1", "0.4", "1"]) }.play(element);
}

/// Falls under gravity, and bounces once.
pub const GRAVITY: &str = "linear(0, 0.03, 0.11, 0.25, 0.44, 0.69, 1 72%, 0.955, 0.94, 0.955, 1)";
/// Starts fast and lands softly.
pub const GLIDE: &str = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/// Ends every tween, leaving the style sheet's own animations alone.
pub fn stop_all() {
    PLAYED.take().iter().for_each(Animation::cancel);
}

/// A value for `translate`, in widths and heights of the element.
pub fn shift((across, down): (f64, f64)) -> String {
    format!("{} {}", percent(across), percent(down))
}

/// A number for CSS, to a thousandth.
pub fn decimal(number: f64) -> String {
    format!("{}e-3", (number * 1000.0) as i32)
}

/// A share as a CSS percentage. It is done in integers, as formatting floats costs 10 KB of download.
pub fn percent(share: f64) -> String {
    format!("{}e-1%", (share * 1000.0) as i32)
}
