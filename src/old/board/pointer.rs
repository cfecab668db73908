//! Feeds a grid's pointer events to the gesture tracker.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::gesture::{Point, Pointer, Tracker};
use super::{Gesture, Shape, Spot};
use crate::old::platform::dom::{El, window};
use crate::old::platform::events::Listener;
use crate::old::platform::mailbox::Post;

/// Everything that the listeners of one grid share.
pub(super) struct Surface {
    pub grid: El,
    pub shape: Shape,
    pub cells: Vec<(Spot, El)>,
    pub tracker: Cell<Tracker>,
    pub post: Post<Gesture>,
}

impl Surface {
    pub fn listen(self: &Rc<Self>) -> Vec<Listener> {
        let on = |target, kind, handle: fn(&Self, &PointerEvent)| {
            let surface = Rc::clone(self);
            Listener::new(target, kind, move |event| handle(&surface, event.unchecked_ref()))
        };
        let (grid, window) = (&*self.grid.0, window());
        vec![
            on(grid, "pointerdown", Self::press),
            on(grid, "pointermove", |this, event| this.feed(event, Pointer::Move(this.locate(event)))),
            on(grid, "pointerup", |this, event| this.feed(event, Pointer::Up(this.locate(event)))),
            on(grid, "pointerleave", |this, event| this.feed(event, Pointer::Leave)),
            on(grid, "pointercancel", |this, event| this.feed(event, Pointer::Cancel)),
            on(grid, "lostpointercapture", |this, event| this.feed(event, Pointer::Cancel)),
            on(grid, "click", |this, event| this.click_without_pointer(event)),
            on(grid, "blur", |this, _| drop(this.grid.class("by-pointer", false))),
            on(&window, "blur", |this, _| this.call_off()),
            on(&window, "resize", |this, _| this.call_off()),
        ]
    }

    fn press(&self, event: &PointerEvent) {
        self.grid.class("by-keys", false).class("by-pointer", true);
        if event.button() == 0 {
            // With capture, letting go outside the window is heard too.
            self.grid.0.set_pointer_capture(event.pointer_id()).ok();
            self.feed(event, Pointer::Down(self.locate(event)));
        }
    }

    /// Screen readers and voice control click a cell without any pointer.
    fn click_without_pointer(&self, event: &MouseEvent) {
        let Some(target) = event.target().filter(|_| event.detail() == 0) else { return };
        let target: Element = target.unchecked_into();
        if let Some((spot, cell)) = self.cells.iter().find(|(_, cell)| cell.0.contains(Some(&target))) {
            let rect = cell.rect();
            self.post.send(Gesture::Press(*spot));
            self.post.send(Gesture::Tap(*spot, (rect.left + rect.width / 2.0, rect.top + rect.height / 2.0)));
        }
    }

    fn call_off(&self) {
        self.track(Tracker::cancel);
    }

    fn feed(&self, event: &PointerEvent, pointer: Pointer) {
        self.track(|tracker| tracker.feed(event.pointer_id(), pointer));
    }

    fn track(&self, step: impl FnOnce(&mut Tracker) -> Option<Gesture>) {
        let mut tracker = self.tracker.get();
        let gesture = step(&mut tracker);
        self.tracker.set(tracker);
        if let Some(gesture) = gesture {
            self.post.send(gesture);
        }
    }

    /// By coordinates, because after capture every event's target is the grid.
    fn locate(&self, event: &MouseEvent) -> Point {
        let pixels = (f64::from(event.client_x()), f64::from(event.client_y()));
        let Some((_, cell)) = self.cells.first() else {
            return Point { pixels, cell_pixels: 1.0, spot: None };
        };
        // From the middle of the grid, which stays put while its rows are animated.
        let (rect, cell_pixels) = (self.grid.rect(), cell.rect().width.max(1.0));
        let column =
            (pixels.0 - rect.left - rect.width / 2.0) / cell_pixels + self.shape.columns as f64 / 2.0;
        let row = (pixels.1 - rect.top - rect.height / 2.0) / cell_pixels + self.shape.rows as f64 / 2.0;
        // The rim of a board counts as the cells beside it.
        let index = |place: f64, count: usize| {
            (-0.25..count as f64 + 0.25).contains(&place).then(|| (place as usize).min(count - 1))
        };
        let spot = index(row, self.shape.rows)
            .zip(index(column, self.shape.columns))
            .map(|(row, column)| Spot { row, column })
            .filter(|&spot| (self.shape.exists)(spot));
        Point { pixels, cell_pixels, spot }
    }
}
