//! The game that a page is playing, as far as all games agree: its save and its clock.

use gloo_timers::callback::Timeout;
use parlour_core::{Date, Game, Round};
use parlour_records::{Mode, Save, Slot, Stage};

use super::app::Chore;
use super::dialog::Dialog;
use super::{Shell, Topic};
use crate::platform::clock::{self, Stopwatch};
use crate::platform::{address, random_id};

pub struct Sitting {
    /// What the next write stores. Views set `assisted`, `ranked` and `mode` in it.
    pub save: Save,
    pub(super) slot: Slot,
    pub(super) stopwatch: Stopwatch,
    /// Whether `save` is a game at all, rather than the filler of a menu.
    pub(super) seated: bool,
    /// The question that holds everything up while another tab has a newer version of this game.
    pub(super) conflict: Option<Dialog>,
    /// The other tab's game that the player has been told of.
    pub(super) rival: Option<String>,
    wants_clock: bool,
    away: bool,
    tick_phase: u32,
    ticker: Option<Timeout>,
}

impl Sitting {
    pub(super) fn idle() -> Self {
        Self { seated: false, ..Self::new(Slot::Own, fresh_save(Mode::Solo, false)) }
    }

    fn new(slot: Slot, save: Save) -> Self {
        Self {
            stopwatch: Stopwatch::stopped_at(save.elapsed_ms),
            save,
            slot,
            seated: true,
            conflict: None,
            rival: None,
            wants_clock: false,
            away: clock::is_hidden(),
            tick_phase: 0,
            ticker: None,
        }
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.stopwatch.ms()
    }

    /// Sets the clock of a game that begins part-way.
    pub fn set_elapsed(&mut self, ms: u32) {
        self.stopwatch = Stopwatch::stopped_at(ms);
    }

    pub fn is_linked(&self) -> bool {
        self.slot == Slot::Linked
    }

    pub(super) fn slot(&self) -> Slot {
        self.slot
    }
}

fn fresh_save(mode: Mode, ranked: bool) -> Save {
    Save {
        id: random_id(),
        saved_at: 0,
        round: String::new(),
        place: 0,
        elapsed_ms: 0,
        assisted: false,
        ranked,
        stage: Stage::Fresh,
        mode,
        day: None,
    }
}

impl Shell {
    /// Begins a ranked game of the player's own. Nothing is written until the view calls [`Self::keep`].
    pub fn begin(&mut self, mode: Mode) {
        self.sit(Slot::Own, fresh_save(mode, true));
    }

    /// Begins an unranked game that belongs to the link in the address.
    pub fn begin_linked(&mut self, mode: Mode) {
        self.sit(Slot::Linked, fresh_save(mode, false));
    }

    /// Begins the game of a date. Only today's counts toward a streak.
    pub fn begin_daily(&mut self, mode: Mode, date: Date) {
        self.begin_linked(mode);
        self.sitting.save.day = (clock::today() == Some(date)).then(|| date.to_string());
    }

    /// Begins an unranked game in place of this one, for the same link or day if there is one.
    pub fn begin_again(&mut self, mode: Mode) {
        let day = self.sitting.save.day.take().filter(|_| mode_repeats(&self.sitting.save.mode, &mode));
        self.sit(self.sitting.slot, Save { day, ..fresh_save(mode, false) });
    }

    /// Goes back to a game that this page left, as the player's own.
    pub fn return_to(&mut self, save: Save) {
        if let Some(game) = self.game {
            self.store.adopt(game, &save);
        }
        self.sit(Slot::Own, save);
    }

    /// Leaves the game for a menu, which a reload then shows too. An unfinished game goes to the shelf.
    pub fn leave_game(&mut self) {
        let was_own = self.sitting.seated && !self.sitting.is_linked();
        self.stand_up();
        self.leave_link();
        if let Some(game) = self.game.filter(|_| was_own) {
            self.store.vacate(game, Slot::Own);
        }
    }

    fn sit(&mut self, slot: Slot, save: Save) {
        self.stand_up();
        if slot == Slot::Own {
            self.leave_link();
        }
        self.seat(slot, save);
    }

    fn leave_link(&mut self) {
        self.notices.hide(Topic::Link);
        if !address::fragment().is_empty() {
            address::replace("", None);
        }
    }

    pub(super) fn seat(&mut self, slot: Slot, save: Save) {
        if slot == Slot::Linked {
            address::replace(&address::fragment(), Some(&save.id));
        }
        self.sitting = Sitting::new(slot, save);
        // What is in the slot now is older than this game, so it is no news.
        self.sitting.rival = self.load(slot).map(|stored| stored.id);
    }

    pub(super) fn stand_up(&mut self) {
        self.keep_time();
        self.notices.hide(Topic::OtherTab);
        self.sitting = Sitting::idle();
    }

    pub(super) fn load(&mut self, slot: Slot) -> Option<Save> {
        self.store.load(self.game?, slot)
    }

    /// The saved game of this link: the one that was being played before a reload, or the day's.
    pub(super) fn linked_game(&mut self, date: Option<Date>) -> Option<(Slot, Save)> {
        let (bookmark, day) = (address::bookmark(), date.map(|date| date.to_string()));
        let is_bookmarked = |save: &Save| bookmark.as_ref() == Some(&save.id);
        let save = self.load(Slot::Linked).filter(is_bookmarked).or_else(|| {
            let mut unfinished = self.store.unfinished(self.game?).into_iter();
            unfinished.find(|save| is_bookmarked(save) || day.is_some() && save.day == day)
        })?;
        let is_own = self.load(Slot::Own).is_some_and(|own| own.id == save.id);
        Some((if is_own { Slot::Own } else { Slot::Linked }, save))
    }

    /// Makes an unfinished game the player's own, and returns it.
    pub(super) fn adopt(&mut self, id: &str) -> Option<Save> {
        self.keep_time();
        let save = self.store.unfinished(self.game?).into_iter().find(|save| save.id == id)?;
        self.return_to(save.clone());
        Some(save)
    }

    /// Says that a link did not touch the player's own game, if there is one.
    pub(super) fn offer_own_game(&mut self) {
        let id = self.sitting.save.id.clone();
        if self.load(Slot::Own).is_some_and(|own| own.stage == Stage::Underway && own.id != id) {
            self.notices.show(Topic::Link, "Your own game is safe.", Some(("Back to it", Chore::LeaveLink)));
        }
    }

    /// Saves a round that the player has not moved in since it began or was last kept.
    pub fn keep_unmoved<G: Game>(&mut self, round: &Round<G>) {
        self.write(round.to_text(), round.place(), self.sitting.save.stage);
    }

    /// Saves the round, after every change to it.
    pub fn keep<G: Game>(&mut self, round: &Round<G>) {
        let stage = if round.game().outcome().is_some() { Stage::Over } else { Stage::Underway };
        self.write(round.to_text(), round.place(), stage);
    }

    fn write(&mut self, round: String, place: usize, stage: Stage) {
        let save = &mut self.sitting.save;
        (save.round, save.place, save.stage) = (round, place, stage);
        self.write_save();
    }

    /// Saves the clock. Time alone never takes the slot back from another tab's game.
    pub fn keep_time(&mut self) {
        let Sitting { seated, slot, .. } = self.sitting;
        if seated
            && self.sitting.elapsed_ms() != self.sitting.save.elapsed_ms
            && self.game.is_some_and(|game| self.store.holds(game, slot, &self.sitting.save))
        {
            self.write_save();
        }
    }

    pub(super) fn write_save(&mut self) {
        let Some(game) = self.game.filter(|_| self.sitting.conflict.is_none()) else { return };
        let Sitting { save, stopwatch, slot, .. } = &mut self.sitting;
        save.elapsed_ms = stopwatch.ms();
        save.saved_at = clock::wall_time().max(save.saved_at + 1);
        self.store.save(game, *slot, save);
        self.notices.hide(Topic::OtherTab);
    }

    /// Starts or stops the clock. Whatever the view wants, it stands while the page is hidden.
    pub fn run_clock(&mut self, on: bool) {
        self.sitting.wants_clock = on;
        self.sync_clock();
    }

    /// Makes ticks fall on whole seconds before `deadline_ms`, for a countdown.
    pub fn count_down_to(&mut self, deadline_ms: u32) {
        self.sitting.tick_phase = deadline_ms % 1000;
    }

    pub(super) fn set_away(&mut self, away: bool) {
        self.sitting.away = away;
        self.sync_clock();
        self.keep_time();
    }

    pub(super) fn sync_clock(&mut self) {
        let sitting = &mut self.sitting;
        sitting.stopwatch.run(sitting.wants_clock && !sitting.away && sitting.conflict.is_none());
        self.schedule_tick();
    }

    pub(super) fn schedule_tick(&mut self) {
        let sitting = &mut self.sitting;
        let into_second = (sitting.elapsed_ms() % 1000 + 1000 - sitting.tick_phase) % 1000;
        sitting.ticker =
            sitting.stopwatch.is_running().then(|| self.post.after(1001 - into_second, Chore::Tick));
    }
}

/// A retry of today's game still counts for the day; practice from its review does not.
fn mode_repeats(old: &Mode, new: &Mode) -> bool {
    std::mem::discriminant(old) == std::mem::discriminant(new)
}
