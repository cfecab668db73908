//! Writes one game to its slot, and watches what other tabs do to it.

use parlour_records::{GameId, Save, Slot, Stage};

use super::SavedGame;
use crate::Context;

/// Nothing locks storage, so tabs that write at the same instant can overwrite each other. For this long
/// after a write, a tab that hears of another puts its own back.
pub(crate) const WATCH_MS: u64 = 10_000;

pub struct Saver {
    game: GameId,
    slot: Slot,
    /// What this tab last wrote or read. A game that is not worth saving yet has none.
    stored: Option<Save>,
    written_at_ms: Option<u64>,
    /// The id of another game that this tab has seen in the slot since it last wrote there.
    seen_other_id: Option<String>,
}

impl Saver {
    pub fn new(game: GameId, slot: Slot, stored: Option<Save>) -> Self {
        Self { game, slot, stored, written_at_ms: None, seen_other_id: None }
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn stored(&self) -> Option<&Save> {
        self.stored.as_ref()
    }

    /// Takes another tab's save of the same moves as the one to go on from.
    pub(crate) fn catch_up(&mut self, save: Save) {
        self.stored = Some(save);
    }

    pub fn write(&mut self, cx: &mut Context, mut save: Save) {
        // A save must count as later than those before it, even if the calendar was set back.
        let mut latest = self.stored.as_ref().map_or(0, |stored| stored.saved_at);
        if !self.holds_slot(cx) {
            latest = latest.max(cx.store.unfinished(self.game).first().map_or(0, |other| other.saved_at));
        }
        save.saved_at = cx.now.wall_time.max(latest + 1);
        cx.store.save(self.game, self.slot, &save);
        (self.stored, self.written_at_ms, self.seen_other_id) = (Some(save), Some(cx.now.ms), None);
    }

    /// Saves a game in which only time has passed. That never takes the slot from another tab's game, unless
    /// the player knows of that game and has played on; nor does it replace a later version of this one.
    pub(crate) fn write_time(&mut self, cx: &mut Context, mut save: Save) {
        let is_known = |other: Save| Some(other.id) == self.seen_other_id;
        if self.holds_slot(cx) {
            self.write(cx, save);
        } else if self.newer_version(cx).is_none() {
            if cx.store.load(self.game, self.slot).is_some_and(is_known) {
                return self.write(cx, save);
            }
            save.saved_at += 1;
            cx.store.ensure_stored(self.game, &save);
            self.stored = Some(save);
        }
    }

    fn holds_slot(&self, cx: &mut Context) -> bool {
        self.stored.as_ref().is_some_and(|stored| cx.store.holds(self.game, self.slot, stored))
    }

    /// A later save of this game, from another tab or a backup.
    pub(crate) fn newer_version(&self, cx: &mut Context) -> Option<SavedGame> {
        let stored = self.stored.as_ref()?;
        SavedGame::find(cx, self.game, self.slot, |save| {
            save.id == stored.id && save.saved_at > stored.saved_at
        })
    }

    /// Returns the game that another tab has saved in this slot since we last looked.
    pub(crate) fn new_other_game(&mut self, cx: &mut Context, own_id: &str) -> Option<Save> {
        let other = cx.store.load(self.game, self.slot).filter(|save| save.id != own_id)?;
        let was_seen = self.seen_other_id.replace(other.id.clone()).as_ref() == Some(&other.id);
        if was_seen { None } else { Some(other) }
    }

    /// Writes the game again if another tab's write has just wiped it out.
    pub(crate) fn repair(&self, cx: &mut Context) {
        if let (Some(stored), Some(written_at_ms)) = (&self.stored, self.written_at_ms)
            && stored.stage == Stage::Underway
            && cx.now.ms - written_at_ms < WATCH_MS
        {
            cx.store.ensure_stored(self.game, stored);
        }
    }
}
