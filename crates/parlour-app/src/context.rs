use parlour_core::Date;
use parlour_records::{Disk, Motion, Progress, ProgressEntry, Settings, Store};
use serde_json::Value;

use crate::shell::Notices;
use crate::sound::Sound;
use crate::timers::WakeTimes;
use crate::{Device, Effect, Location, Now, Pace, Text, Timer};

/// What every part of a model may use while it handles a message: the time, storage, and a list of effects.
pub struct Context {
    pub(crate) now: Now,
    pub(crate) device: Device,
    pub(crate) store: Store,
    pub(crate) notices: Notices,
    pub(crate) location: Location,
    /// How many of the open inner screens came with the address, and so have no history entry of their own.
    pub(crate) visited_depth: u32,
    /// Set by whoever changes stored records, so that all who show them read them again.
    pub(crate) needs_refresh: bool,
    pub(crate) wake_times: WakeTimes,
    settings: Settings,
    random: fastrand::Rng,
    effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn new(disk: impl Disk + 'static, device: Device, now: Now) -> Self {
        let mut store = Store::new(disk);
        Self {
            now,
            random: fastrand::Rng::with_seed(device.seed),
            device,
            settings: store.settings(),
            store,
            notices: Notices::default(),
            location: Location::default(),
            visited_depth: 0,
            needs_refresh: false,
            wake_times: WakeTimes::default(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn effect(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(due_ms) = self.wake_times.next_request() {
            self.effect(Effect::Wait(due_ms.saturating_sub(self.now.ms) as u32));
        }
        std::mem::take(&mut self.effects)
    }

    /// Tells a screen reader.
    pub(crate) fn say(&mut self, text: Text) {
        self.effect(Effect::Say(text));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effect(Effect::Sound(sound.tones()));
        }
    }

    /// A timer that is due in `ms`. The page is woken then.
    pub(crate) fn after(&mut self, ms: u32) -> Timer {
        self.wake_times.add(self.now.ms + u64::from(ms))
    }

    /// Clears `timer` if it is due, and returns whether it was.
    pub(crate) fn take_due(&self, timer: &mut Option<Timer>) -> bool {
        timer.take_if(|timer| timer.due_ms <= self.now.ms).is_some()
    }

    /// The local date. Nobody keeps it, since a page may stay open past midnight.
    pub fn today(&self) -> Option<Date> {
        self.date_at(self.now.wall_time)
    }

    pub(crate) fn date_at(&self, wall_time: u64) -> Option<Date> {
        (self.device.date_at)(wall_time)
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.change_settings(change);
    }

    pub(crate) fn reread_settings(&mut self) {
        self.settings = self.store.settings();
    }

    /// Stores `data` in place of what `id` held, even if the calendar has been set back since.
    pub(crate) fn replace_progress(&mut self, progress: Progress, id: &str, data: Value) {
        let earliest = self.store.progress_entry(progress, id).map_or(0, |last| last.when + 1);
        let when = self.now.wall_time.max(earliest);
        self.store.advance(progress, ProgressEntry { id: id.to_owned(), rank: Vec::new(), when, data });
    }

    pub fn pace(&self) -> Pace {
        match self.settings.motion {
            Motion::Reduced => Pace::REDUCED,
            Motion::System if self.now.prefers_reduced_motion => Pace::REDUCED,
            Motion::System | Motion::Full => Pace::FULL,
        }
    }

    /// A seed that is short enough to read out in a link.
    pub(crate) fn random_seed(&mut self) -> u32 {
        self.random.u32(..1_000_000_000)
    }

    /// A name that no other game has.
    pub(crate) fn random_id(&mut self) -> String {
        format!("{:016x}", self.random.u64(..))
    }

    /// Adds a history entry, without opening anything.
    pub(crate) fn push_address(&mut self, location: Location) {
        self.location = location.clone();
        self.effect(Effect::PushAddress(location));
    }

    /// Rewrites the address and its bookmark, without opening anything.
    pub(crate) fn set_address(&mut self, fragment: &str, bookmark: Option<&str>) {
        let location = Location {
            query: String::new(),
            fragment: fragment.to_owned(),
            bookmark: bookmark.map(str::to_owned),
            step: self.location.step,
        };
        if location != self.location {
            self.location = location.clone();
            self.effect(Effect::ReplaceAddress(location));
        }
    }
}
