use crate::{Context, Timer};

/// The time played. It sums the intervals in which it runs, and never counts ticks.
#[derive(Clone, Debug)]
pub struct Clock {
    elapsed_ms: u32,
    /// When `elapsed_ms` was last brought up to date.
    read_at_ms: u64,
    /// Whether the game wants it to run.
    is_wanted: bool,
    /// Whether something outside the game keeps it from running, such as a dialog or a hidden tab.
    is_held: bool,
    /// How far past each whole second of play the shown time changes.
    tick_phase_ms: u32,
    next_tick: Option<Timer>,
}

impl Clock {
    pub(crate) fn stopped_at(cx: &Context, elapsed_ms: u32) -> Self {
        Self {
            elapsed_ms,
            read_at_ms: cx.now.ms,
            is_wanted: false,
            is_held: false,
            tick_phase_ms: 0,
            next_tick: None,
        }
    }

    pub(crate) fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    pub(crate) fn pass_time(&mut self, cx: &Context) {
        let passed_ms = cx.now.ms.saturating_sub(std::mem::replace(&mut self.read_at_ms, cx.now.ms));
        if self.is_running() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(passed_ms.try_into().unwrap_or(u32::MAX));
        }
    }

    pub(crate) fn set(&mut self, elapsed_ms: u32) {
        (self.elapsed_ms, self.next_tick) = (elapsed_ms, None);
    }

    pub(crate) fn run(&mut self, is_wanted: bool) {
        self.is_wanted = is_wanted;
    }

    pub(crate) fn count_down_to(&mut self, deadline_ms: u32) {
        (self.tick_phase_ms, self.next_tick) = (deadline_ms % 1000, None);
    }

    /// Holds or frees the clock. While it runs, the page is woken just after each whole second.
    pub(crate) fn hold(&mut self, cx: &mut Context, is_held: bool) {
        self.is_held = is_held;
        cx.take_due(&mut self.next_tick);
        if !self.is_running() {
            self.next_tick = None;
        } else if self.next_tick.is_none() {
            let into_second = (self.elapsed_ms % 1000 + 1000 - self.tick_phase_ms) % 1000;
            self.next_tick = Some(cx.after(1001 - into_second));
        }
    }

    fn is_running(&self) -> bool {
        self.is_wanted && !self.is_held
    }
}
