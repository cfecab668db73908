//! Writing the game that a page is playing, and finding saved ones.

use parlour_core::{Date, Game, Round};
use parlour_records::{Save, Slot, Stage};

use super::sitting::Sitting;
use super::{Shell, Topic};
use crate::old::platform::{address, clock};

impl Shell {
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

    /// Saves the clock of a game that has been kept.
    pub fn keep_time(&mut self) {
        if self.sitting.unsaved_ms() > 0 && !self.sitting.save.round.is_empty() && self.may_keep_time() {
            self.write_save();
        }
    }

    /// Time alone never overwrites what another tab did, unless the player knows of it and played on.
    fn may_keep_time(&mut self) -> bool {
        let (Some(game), slot) = (self.game, self.sitting.slot) else { return false };
        self.store.holds(game, slot, &self.sitting.save)
            || self.load(slot).is_some_and(|stored| Some(stored.id) == self.sitting.rival)
                && self.newer_version().is_none()
    }

    pub(super) fn write_save(&mut self) {
        let Some(game) = self.game.filter(|_| self.sitting.conflict.is_none()) else { return };
        // A game that takes a slot is the latest, whatever the calendar says.
        let others = match self.store.holds(game, self.sitting.slot, &self.sitting.save) {
            true => 0,
            false => self.unfinished().first().map_or(0, |latest| latest.saved_at),
        };
        self.sitting.save.elapsed_ms = self.sitting.elapsed_ms();
        let Sitting { save, slot, .. } = &mut self.sitting;
        save.saved_at = clock::wall_time().max(save.saved_at.max(others) + 1);
        self.store.save(game, *slot, save);
        self.sitting.rival = None;
        self.notices.hide(Topic::OtherTab);
    }

    pub(super) fn load(&mut self, slot: Slot) -> Option<Save> {
        self.store.load(self.game?, slot)
    }

    /// This page's unfinished games, the latest first.
    pub(super) fn unfinished(&mut self) -> Vec<Save> {
        self.game.map(|game| self.store.unfinished(game)).unwrap_or_default()
    }

    /// The first saved game that is `wanted`, and where it belongs. One from the shelf belongs in `slot`.
    fn find(&mut self, slot: Slot, wanted: &dyn Fn(&Save) -> bool) -> Option<(Slot, Save)> {
        let in_slot = |slot| Some((slot, self.load(slot).filter(wanted)?));
        let found = [Slot::Own, Slot::Linked].into_iter().find_map(in_slot);
        found.or_else(|| Some((slot, self.store.shelf(self.game?).into_iter().find(wanted)?)))
    }

    /// The saved game of the link in the address: the one that was played before a reload, or the day's.
    pub(super) fn linked_game(&mut self, date: Option<Date>) -> Option<(Slot, Save)> {
        let (bookmark, day) = (address::bookmark(), date.map(|date| date.to_string()));
        let is_of_day = |save: &Save| day.is_some() && save.day == day && save.stage != Stage::Over;
        self.find(Slot::Linked, &|save| bookmark.as_ref() == Some(&save.id))
            .or_else(|| self.find(Slot::Linked, &is_of_day))
    }

    /// A later save of the game on the screen, from another tab or a backup.
    pub(super) fn newer_version(&mut self) -> Option<(Slot, Save)> {
        let Save { id, saved_at, .. } = self.sitting.save.clone();
        self.find(self.sitting.slot, &|save| save.id == id).filter(|(_, save)| save.saved_at > saved_at)
    }
}
