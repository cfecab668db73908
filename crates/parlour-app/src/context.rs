use parlour_core::Date;
use parlour_records::{Disk, Motion, Profile, Settings, Store};

use crate::notices::Notices;
use crate::sound::Sound;
use crate::timers::WakeTimes;
use crate::{Device, Effect, Now, Pace, Text, Timer};

/// What every part of a model may use while it handles a message: the time, storage, and a list of effects.
pub struct Context {
    pub(crate) now: Now,
    pub(crate) device: Device,
    pub(crate) store: Store,
    pub(crate) notices: Notices,
    pub(crate) wake_times: WakeTimes,
    /// Everyone who plays here. The list is never empty.
    pub(crate) profiles: Vec<Profile>,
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
            profiles: store.players(),
            store,
            notices: Notices::default(),
            wake_times: WakeTimes::default(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn pass_time(&mut self, now: Now) {
        self.now = now;
        self.store.pass_time(now.ms);
    }

    /// The wall time, or just after `earlier` if the calendar has been set back since then.
    pub(crate) fn wall_time_after(&self, earlier: Option<u64>) -> u64 {
        self.now.wall_time.max(earlier.map_or(0, |earlier| earlier + 1))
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

    pub(crate) fn vibrate(&mut self, ms: u32) {
        if self.settings.vibration {
            self.effect(Effect::Vibrate(ms));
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

    /// How many minutes the local clock is ahead of UTC.
    pub(crate) fn utc_offset(&self) -> i32 {
        (self.device.utc_offset_at)(self.now.wall_time)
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

    /// Reads the settings and the players again.
    pub(crate) fn reread_settings(&mut self) {
        (self.settings, self.profiles) = (self.store.settings(), self.store.players());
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

    /// A number that no other device comes up with.
    pub(crate) fn unique_number(&mut self) -> u64 {
        (self.device.secret)().map_or_else(|| self.random.u64(..), |bytes| u128::from_le_bytes(bytes) as u64)
    }

    /// A name that no other game has.
    pub(crate) fn random_id(&mut self) -> String {
        format!("{:016x}", self.random.u64(..))
    }
}
