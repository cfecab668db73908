//! Turns the events of a mouse, a finger or a pen into the same few gestures.

use super::{Direction, Point, Pointer, Spot};

/// How far a pointer moves, in pixels, before a press becomes a drag.
const DRAG_PIXELS: f64 = 3.0;
/// How far it may wander, in cells, and still end as a tap: fingers are not precise.
const TAP_CELLS: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A pointer that is not pressed moved, or left the board.
    Hover(Option<Spot>),
    Press(Spot),
    /// A press ended where it began.
    Tap(Spot),
    Drag(Drag),
    /// A drag ended.
    Drop(Drag),
    /// A press or drag was called off.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Spot,
    /// How far the pointer has moved, in cells across and down.
    pub offset: (f64, f64),
    /// The cell under the pointer.
    pub over: Option<Spot>,
}

impl Drag {
    /// Where the drag is heading, once it is too long for a tap.
    pub(crate) fn direction(self) -> Option<Direction> {
        let (across, down) = self.offset;
        (across.abs().max(down.abs()) > TAP_CELLS).then(|| match across.abs() > down.abs() {
            true if across > 0.0 => Direction::Right,
            true => Direction::Left,
            false if down > 0.0 => Direction::Down,
            false => Direction::Up,
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct HeldPress {
    pointer: i32,
    from: Spot,
    origin: (f64, f64),
    dragging: bool,
    /// Whether it has gone too far to end as a tap.
    strayed: bool,
}

impl HeldPress {
    fn drag_to(&mut self, point: Point, over: Option<Spot>) -> Drag {
        let moved = (point.pixels.0 - self.origin.0, point.pixels.1 - self.origin.1);
        let offset = (moved.0 / point.cell_pixels, moved.1 / point.cell_pixels);
        let drag = Drag { from: self.from, offset, over };
        self.dragging |= moved.0.abs().max(moved.1.abs()) >= DRAG_PIXELS;
        self.strayed |= drag.direction().is_some();
        drag
    }
}

/// Follows one pointer at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tracker {
    press: Option<HeldPress>,
    /// Where a pointer that is not pressed was last seen.
    rest: Option<(f64, f64)>,
}

impl Tracker {
    /// `spot` is the cell under the pointer.
    pub(crate) fn feed(&mut self, pointer: i32, event: Pointer, spot: Option<Spot>) -> Option<Gesture> {
        match (&mut self.press, event) {
            (Some(press), _) if press.pointer != pointer => None,
            (_, Pointer::Down(point)) => {
                let (from, origin) = (spot?, point.pixels);
                self.press = Some(HeldPress { pointer, from, origin, dragging: false, strayed: false });
                Some(Gesture::Press(from))
            }
            (Some(press), Pointer::Move(point)) => {
                let drag = press.drag_to(point, spot);
                press.dragging.then_some(Gesture::Drag(drag))
            }
            (Some(press), Pointer::Up(point)) => {
                let drag = press.drag_to(point, spot);
                let gesture = if press.strayed { Gesture::Drop(drag) } else { Gesture::Tap(press.from) };
                *self = Self { press: None, rest: Some(point.pixels) };
                Some(gesture)
            }
            (Some(_), Pointer::Cancel) => self.cancel(),
            // Browsers repeat the last position when the page changes under a mouse at rest.
            (None, Pointer::Move(point)) => {
                (self.rest.replace(point.pixels) != Some(point.pixels)).then_some(Gesture::Hover(spot))
            }
            (None, Pointer::Leave) => Some(Gesture::Hover(None)),
            (Some(_), Pointer::Leave) | (None, Pointer::Up(_) | Pointer::Cancel) => None,
        }
    }

    /// Forgets the press, so that letting go does nothing.
    pub(crate) fn cancel(&mut self) -> Option<Gesture> {
        self.press.take().map(|_| Gesture::Cancel)
    }
}

#[cfg(test)]
mod tests {
    use super::Pointer::{Cancel, Down, Move, Up};
    use super::*;
    use crate::input::{Rectangle, Shape};

    const ORIGIN: Spot = Spot { row: 0, column: 0 };

    fn at(x: f64) -> Point {
        Point { pixels: (x, 25.0), cell_pixels: 50.0, cells: (x / 50.0, 0.5) }
    }

    fn last_of(events: &[(i32, Pointer)]) -> Option<Gesture> {
        let mut tracker = Tracker::default();
        events.iter().fold(None, |_, &(pointer, event)| {
            let spot = event.point().and_then(|point| Rectangle { rows: 1, columns: 4 }.spot_at(point.cells));
            tracker.feed(pointer, event, spot)
        })
    }

    #[test]
    fn a_shaky_press_is_a_tap() {
        let events = [(1, Down(at(25.0))), (1, Move(at(33.0))), (1, Up(at(33.0)))];
        assert_eq!(last_of(&events), Some(Gesture::Tap(ORIGIN)));
    }

    #[test]
    fn a_drag_that_comes_home_is_no_tap() {
        let events = [(1, Down(at(25.0))), (1, Move(at(125.0))), (1, Up(at(25.0)))];
        let drag = Drag { from: ORIGIN, offset: (0.0, 0.0), over: Some(ORIGIN) };
        assert_eq!(last_of(&events), Some(Gesture::Drop(drag)));
    }

    #[test]
    fn a_drop_outside_is_over_nothing() {
        let drag = Drag { from: ORIGIN, offset: (-1.0, 0.0), over: None };
        assert_eq!(last_of(&[(1, Down(at(25.0))), (1, Up(at(-25.0)))]), Some(Gesture::Drop(drag)));
        assert_eq!(drag.direction(), Some(Direction::Left));
    }

    #[test]
    fn a_second_finger_does_nothing() {
        for second in [Down(at(75.0)), Move(at(75.0)), Up(at(75.0)), Cancel] {
            assert_eq!(last_of(&[(1, Down(at(25.0))), (2, second)]), None);
            let events = [(1, Down(at(25.0))), (2, second), (1, Up(at(25.0)))];
            assert_eq!(last_of(&events), Some(Gesture::Tap(ORIGIN)));
        }
    }

    #[test]
    fn after_a_cancel_letting_go_does_nothing_and_the_next_press_works() {
        assert_eq!(last_of(&[(1, Down(at(25.0))), (1, Cancel), (1, Up(at(125.0)))]), None);
        assert_eq!(
            last_of(&[(1, Down(at(75.0))), (1, Cancel), (2, Down(at(25.0)))]),
            Some(Gesture::Press(ORIGIN))
        );
    }

    #[test]
    fn a_mouse_at_rest_hovers_once() {
        assert_eq!(last_of(&[(1, Move(at(25.0)))]), Some(Gesture::Hover(Some(ORIGIN))));
        assert_eq!(last_of(&[(1, Move(at(25.0))), (1, Move(at(25.0)))]), None);
    }
}
