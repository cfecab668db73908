//! The clock of the game that a page is playing.

use gloo_timers::callback::Timeout;

use super::Shell;
use super::app::Chore;
use super::sitting::Sitting;
use crate::old::platform::clock::{self, Stopwatch};

pub(super) struct Timer {
    stopwatch: Stopwatch,
    is_wanted: bool,
    is_away: bool,
    tick_phase: u32,
    ticker: Option<Timeout>,
}

impl Timer {
    pub fn stopped_at(ms: u32) -> Self {
        let stopwatch = Stopwatch::stopped_at(ms);
        Self { stopwatch, is_wanted: false, is_away: clock::is_hidden(), tick_phase: 0, ticker: None }
    }
}

impl Sitting {
    pub fn elapsed_ms(&self) -> u32 {
        self.timer.stopwatch.ms()
    }

    /// Sets the clock of a game that begins part-way.
    pub fn set_elapsed(&mut self, ms: u32) {
        self.timer.stopwatch = Stopwatch::stopped_at(ms);
    }

    /// The time played since the last save.
    pub(super) fn unsaved_ms(&self) -> u32 {
        self.elapsed_ms().saturating_sub(self.save.elapsed_ms)
    }
}

impl Shell {
    /// Starts or stops the clock. Whatever the view wants, it stands while the page is hidden.
    pub fn run_clock(&mut self, on: bool) {
        self.sitting.timer.is_wanted = on;
        self.sync_clock();
    }

    /// Makes ticks fall on whole seconds before `deadline_ms`, for a countdown.
    pub fn count_down_to(&mut self, deadline_ms: u32) {
        self.sitting.timer.tick_phase = deadline_ms % 1000;
    }

    pub(super) fn set_away(&mut self, is_away: bool) {
        self.sitting.timer.is_away = is_away;
        self.sync_clock();
        self.keep_time();
    }

    /// Runs the clock if nothing holds it up, and waits for its next whole second.
    pub(super) fn sync_clock(&mut self) {
        let Sitting { timer, conflict, .. } = &mut self.sitting;
        timer.stopwatch.run(timer.is_wanted && !timer.is_away && conflict.is_none());
        let into_second = (timer.stopwatch.ms() % 1000 + 1000 - timer.tick_phase) % 1000;
        timer.ticker = timer.stopwatch.is_running().then(|| self.post.after(1001 - into_second, Chore::Tick));
    }
}
