use super::gesture::Tracker;
use super::{Gesture, Input, Key, Pointer, Shape, Spot};
use crate::{Context, Effect};

/// A click this soon after a pointer was lifted belongs to that pointer's press, which has been handled.
const OWN_CLICK_MS: u64 = 500;

/// What a player did on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    Key(Key),
}

/// The cell that the keys act on, and the pointer that is being followed.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    pub spot: Spot,
    tracker: Tracker,
    lifted_at_ms: Option<u64>,
}

impl Cursor {
    /// The id of the board's grid on the page.
    pub const GRID_ID: &str = "board";

    pub fn at(spot: Spot) -> Self {
        Self { spot, ..Self::default() }
    }

    /// Turns input into actions. An arrow key also moves the cursor and gives the board the focus.
    pub(crate) fn read(&mut self, cx: &mut Context, input: Input, shape: &dyn Shape) -> Vec<Action> {
        let gestures = match input {
            Input::Key(key) => {
                if let Key::Arrow(direction) = key {
                    self.spot = shape.next(self.spot, direction).unwrap_or(self.spot);
                    cx.effect(Effect::Focus(Self::GRID_ID));
                }
                return vec![Action::Key(key)];
            }
            Input::Pointer { id, event } => {
                if matches!(event, Pointer::Up(_)) {
                    self.lifted_at_ms = Some(cx.now.ms);
                }
                let spot = event.point().and_then(|point| shape.spot_at(point.cells));
                Vec::from_iter(self.tracker.feed(id, event, spot))
            }
            Input::Click(_) if self.lifted_at_ms.is_some_and(|then| cx.now.ms - then < OWN_CLICK_MS) => {
                Vec::new()
            }
            Input::Click(spot) => vec![Gesture::Press(spot), Gesture::Tap(spot)],
            Input::Interrupted => Vec::from_iter(self.tracker.cancel()),
        };
        gestures.into_iter().map(Action::Gesture).collect()
    }

    /// Forgets the pointer that is down, so that letting go does nothing.
    pub(crate) fn forget_press(&mut self) {
        self.tracker.cancel();
    }
}
