//! How one game's saves move between its slots and its shelf. Nothing here reads or writes storage.

use crate::save_key::Location;
use crate::shelf::{self, Shelf, StoredSave};
use crate::{GameId, Save, Slot, Stage};

/// All the saves of one of the three games. A game in progress that loses its slot moves to the shelf.
#[derive(Clone)]
pub(crate) struct SavedGames {
    game: GameId,
    /// In the order of [`Slot::ALL`].
    slots: [Option<Save>; 2],
    shelf: Shelf,
    previous: Option<Save>,
    /// The games in progress that the changes so far have pushed off the shelf.
    pub(crate) dropped: Vec<Save>,
}

impl SavedGames {
    /// Gathers saves from their keys. The first release may have filled a slot that also holds a variant:
    /// the later of the two then has the slot, and the other is on the shelf.
    pub(crate) fn new(game: GameId, saves: impl Iterator<Item = (Location, StoredSave)>) -> Self {
        let (mut slots, mut shelved, mut previous) = ([None::<Save>, None], Vec::new(), None);
        for (location, StoredSave { save, is_linked }) in saves {
            let without_slot = match location.slot().map(|slot| &mut slots[slot as usize]) {
                Some(slot) if slot.as_ref().is_none_or(|held| held.saved_at < save.saved_at) => {
                    slot.replace(save)
                }
                _ if location == Location::Previous => previous.replace(save),
                _ => Some(save),
            };
            shelved.extend(without_slot.map(|save| StoredSave { save, is_linked }));
        }
        Self { game, slots, shelf: Shelf::new(shelved), previous, dropped: Vec::new() }
    }

    /// The saves that belong under one key.
    pub(crate) fn at(&self, location: Location) -> Vec<StoredSave> {
        let single = |save: Option<&Save>| {
            let is_linked = location.slot() == Some(Slot::Linked);
            save.map(|save| StoredSave { save: save.clone(), is_linked }).into_iter().collect()
        };
        match location {
            Location::Slot(slot) | Location::VariantSlot(slot) => {
                single(self.slot(slot).filter(|save| Location::of(slot, save) == location))
            }
            Location::Previous => single(self.previous.as_ref()),
            Location::Shelf | Location::ExtraShelf => {
                let mut ordinary = 0;
                let belongs = |stored: &&StoredSave| {
                    ordinary += usize::from(!stored.save.is_variant());
                    let is_extra = stored.save.is_variant() || ordinary > shelf::LIMIT;
                    is_extra == (location == Location::ExtraShelf)
                };
                self.shelf.games().iter().filter(belongs).cloned().collect()
            }
        }
    }

    pub(crate) fn slot(&self, slot: Slot) -> Option<&Save> {
        self.slots[slot as usize].as_ref()
    }

    pub(crate) fn shelf(self) -> Vec<Save> {
        self.shelf.into_saves()
    }

    fn in_slots_and_on_shelf(&self) -> impl Iterator<Item = &Save> {
        self.slots.iter().flatten().chain(self.shelf.games().iter().map(|stored| &stored.save))
    }

    pub(crate) fn unfinished(&self) -> Vec<Save> {
        let saves =
            self.in_slots_and_on_shelf().map(|save| StoredSave { save: save.clone(), is_linked: false });
        Shelf::new(saves).into_saves()
    }

    /// The latest version of a game.
    pub(crate) fn find(&self, id: &str) -> Option<&Save> {
        let saves = self.previous.iter().chain(self.in_slots_and_on_shelf());
        saves.filter(|save| save.id == id).max_by_key(|save| save.saved_at)
    }

    pub(crate) fn previous(&self) -> Option<&Save> {
        let id = &self.previous.as_ref()?.id;
        if self.slot(Slot::Own).is_some_and(|own| own.id == *id) { None } else { self.find(id) }
    }

    /// Fills or empties a slot.
    pub(crate) fn put(&mut self, slot: Slot, save: Option<&Save>) {
        if let Some(save) = save {
            self.shelf.remove(&save.id);
        }
        let old = std::mem::replace(&mut self.slots[slot as usize], save.cloned());
        let Some(left) = old.filter(|old| save.is_none_or(|save| save.id != old.id)) else { return };
        if slot == Slot::Own && (left.stage != Stage::Fresh || !left.has_setup_of(save)) {
            self.previous = Some(left.clone());
        }
        let left = StoredSave { save: left, is_linked: slot == Slot::Linked };
        self.dropped.extend(self.shelf.shelve(self.game, left));
    }

    pub(crate) fn adopt(&mut self, save: &Save) {
        self.slots[Slot::Linked as usize].take_if(|linked| linked.id == save.id);
        self.put(Slot::Own, Some(save));
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.shelf.remove(id);
        for held in self.slots.iter_mut().chain([&mut self.previous]) {
            held.take_if(|save| save.id == id);
        }
    }

    /// Puts back a game in progress, unless it or a later version is here. Returns whether it did.
    pub(crate) fn restore(&mut self, stored: StoredSave) -> bool {
        if stored.save.stage != Stage::Underway {
            return false;
        }
        if self.is_missing(&stored.save) {
            // Open tabs would push each other's games off for ever if this made room the usual way.
            if !self.shelf.insert_within_limit(&stored) {
                self.dropped.extend(self.shelf.shelve(self.game, stored));
            }
            return true;
        }
        self.update(&stored.save)
    }

    /// Whether a game has no slot or room on the shelf, and is not known to have gone further.
    fn is_missing(&self, save: &Save) -> bool {
        self.in_slots_and_on_shelf().all(|here| here.id != save.id) && !self.has_later(save)
    }

    fn has_later(&self, save: &Save) -> bool {
        self.find(&save.id).is_some_and(|here| here.saved_at > save.saved_at)
    }

    /// Replaces earlier versions of a game where they are. Returns whether it did.
    fn update(&mut self, save: &Save) -> bool {
        let versions = || self.in_slots_and_on_shelf().filter(|here| here.id == save.id);
        if self.has_later(save)
            || versions().map(|here| here.saved_at).max().is_none_or(|at| at == save.saved_at)
        {
            return false;
        }
        for here in self.slots.iter_mut().flatten().filter(|here| here.id == save.id) {
            here.clone_from(save);
        }
        if let Some(shelved) = self.shelf.games().iter().find(|shelved| shelved.save.id == save.id) {
            self.shelf.insert(StoredSave { save: save.clone(), is_linked: shelved.is_linked });
        }
        true
    }

    /// Merges a backup's games, and moves no game in progress for them. Returns how many found no room.
    pub(crate) fn merge(&mut self, other: &Self) -> usize {
        let in_slots = Slot::ALL.into_iter().filter_map(|slot| {
            Some((
                Some(slot),
                StoredSave { save: other.slot(slot)?.clone(), is_linked: slot == Slot::Linked },
            ))
        });
        let mut arriving: Vec<_> =
            in_slots.chain(other.shelf.games().iter().map(|stored| (None, stored.clone()))).collect();
        arriving.retain(|(_, StoredSave { save, .. })| {
            other.in_slots_and_on_shelf().all(|twin| twin.id != save.id || twin.saved_at <= save.saved_at)
        });
        // A game that gave way may now be missing, or have only an older version left, so go round again.
        // Only a game in progress takes a slot from another, and it never gives way itself, so this ends.
        loop {
            let mut is_changed = false;
            for (_, stored) in &arriving {
                is_changed |= self.update(&stored.save);
            }
            is_changed |= arriving
                .iter()
                .any(|(slot, stored)| self.is_missing(&stored.save) && self.admit(*slot, stored));
            if !is_changed {
                break;
            }
        }
        let left_out = other.unfinished().iter().filter(|save| self.is_missing(save)).count();
        if self.previous.is_none() {
            self.previous.clone_from(&other.previous);
        }
        left_out
    }

    /// Gives a game the slot that it had, or else room on the shelf. Returns whether it found either.
    fn admit(&mut self, wanted: Option<Slot>, stored: &StoredSave) -> bool {
        let is_underway = stored.save.stage == Stage::Underway;
        let gives_way = |here: &Save| is_underway && here.stage != Stage::Underway;
        match wanted.map(|slot| &mut self.slots[slot as usize]) {
            Some(slot) if slot.as_ref().is_none_or(gives_way) => {
                *slot = Some(stored.save.clone());
                true
            }
            _ => is_underway && self.shelf.insert_within_limit(stored),
        }
    }
}
