//! Waiting, as data. A model keeps a [`Timer`] and looks at it when it is woken, so one that was dropped or
//! replaced never goes off.

/// A moment to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a timer that is not kept never goes off"]
pub struct Timer {
    pub(crate) due_ms: u64,
}

/// The moments at which the page must be woken.
#[derive(Default)]
pub(crate) struct WakeTimes {
    due_ms: Vec<u64>,
    /// The moment that the browser has been asked for.
    requested_ms: Option<u64>,
}

impl WakeTimes {
    pub fn add(&mut self, due_ms: u64) -> Timer {
        if !self.due_ms.contains(&due_ms) {
            self.due_ms.push(due_ms);
        }
        Timer { due_ms }
    }

    pub(crate) fn woke(&mut self, now_ms: u64) {
        self.due_ms.retain(|&due_ms| due_ms > now_ms);
        self.requested_ms = None;
    }

    /// The earliest moment, if the browser has not been asked for it yet.
    pub(crate) fn next_request(&mut self) -> Option<u64> {
        let earliest = self.due_ms.iter().copied().min();
        if std::mem::replace(&mut self.requested_ms, earliest) == earliest { None } else { earliest }
    }
}
