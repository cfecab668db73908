//! The game that a page is playing, and how it passes from one game to the next.

use parlour_core::Date;
use parlour_records::{Mode, Save, Slot, Stage};

use super::app::Chore;
use super::dialog::Dialog;
use super::timing::Timer;
use super::{Shell, Topic};
use crate::old::platform::{address, clock, random_id};

pub struct Sitting {
    /// What the next write stores. Views set `assisted`, `ranked` and `mode` in it.
    pub save: Save,
    pub(super) slot: Slot,
    pub(super) timer: Timer,
    /// Whether `save` is a game at all, rather than the filler of a menu.
    pub(super) seated: bool,
    /// The question that holds everything up while another tab has a newer version of this game.
    pub(super) conflict: Option<Dialog>,
    /// The other game that this page has seen in its slot since it last wrote there.
    pub(super) rival: Option<String>,
    /// The other tab's game that the player has been told of.
    pub(super) mentioned: Option<String>,
}

impl Sitting {
    pub(super) fn idle() -> Self {
        Self { seated: false, ..Self::new(Slot::Own, fresh_save(Mode::Solo, false)) }
    }

    fn new(slot: Slot, save: Save) -> Self {
        let timer = Timer::stopped_at(save.elapsed_ms);
        Self { save, slot, timer, seated: true, conflict: None, rival: None, mentioned: None }
    }

    pub fn is_linked(&self) -> bool {
        self.slot == Slot::Linked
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
        origin: None,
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
        self.sit(Slot::Own, save.clone());
        // Another tab may have gone on with it meanwhile. That version stays, and the player is asked.
        let newer = self.newer_version().map(|(_, newer)| newer);
        if newer.is_some() {
            self.post.send(Chore::StorageChanged);
        }
        if let Some(game) = self.game {
            self.store.adopt(game, &newer.unwrap_or(save));
        }
        self.sitting.rival = None;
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
        self.sitting = Sitting::new(slot, save);
        self.bookmark();
        self.overlook_slot();
    }

    /// Lets a reload tell a link's game in progress from a new visit to the link.
    pub(super) fn bookmark(&self) {
        if self.sitting.is_linked() {
            address::replace(&address::fragment(), Some(&self.sitting.save.id));
        }
    }

    pub(super) fn stand_up(&mut self) {
        self.keep_time();
        self.notices.hide(Topic::OtherTab);
        self.sitting = Sitting::idle();
    }

    /// Makes an unfinished game the player's own, and returns it.
    pub(super) fn adopt(&mut self, id: &str) -> Option<Save> {
        self.keep_time();
        let save = self.unfinished().into_iter().find(|save| save.id == id)?;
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
}

/// A retry of today's game still counts for the day; practice from its review does not.
fn mode_repeats(old: &Mode, new: &Mode) -> bool {
    std::mem::discriminant(old) == std::mem::discriminant(new)
}
