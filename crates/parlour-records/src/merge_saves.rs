//! How a backup's games join those that are here.

use crate::format::sealed;
use crate::shelf::{SHELF_LIMIT, insert, tidy};
use crate::{GameId, Save, Slot, Stage, Store};

/// The saves of one of the three games.
#[derive(Clone)]
struct Held {
    /// In the order of [`Slot::ALL`].
    slots: [Option<Save>; 2],
    shelf: Vec<Save>,
}

impl Held {
    fn all(&self) -> impl Iterator<Item = &Save> {
        self.slots.iter().flatten().chain(&self.shelf)
    }

    /// Replaces this game with a later state than any that is here.
    fn catch_up(&mut self, save: &Save) {
        if self.all().any(|here| here.id == save.id && here.saved_at >= save.saved_at) {
            return;
        }
        for here in self.slots.iter_mut().flatten().chain(&mut self.shelf) {
            if here.id == save.id {
                here.clone_from(save);
            }
        }
        self.shelf = tidy(std::mem::take(&mut self.shelf));
    }

    /// Finds a place for a game that is not here, without moving one in progress. Returns whether it did.
    fn admit(&mut self, wanted: Option<Slot>, save: &Save) -> bool {
        if self.all().any(|here| here.id == save.id) {
            return false;
        }
        let is_underway = save.stage == Stage::Underway;
        let gives_way = |here: &Save| is_underway && here.stage != Stage::Underway;
        match wanted.map(|slot| &mut self.slots[slot as usize]) {
            Some(slot) if slot.as_ref().is_none_or(gives_way) => *slot = Some(save.clone()),
            _ if is_underway && self.shelf.len() < SHELF_LIMIT => insert(&mut self.shelf, save.clone()),
            _ => return false,
        }
        true
    }
}

impl Store {
    /// Merges saves, each with the slot that it came from, if any.
    pub(crate) fn merge_saves(&mut self, game: GameId, saves: &[(Option<Slot>, &Save)]) {
        let is_outdated = |save: &Save| {
            saves.iter().any(|(_, other)| other.id == save.id && other.saved_at > save.saved_at)
        };
        let latest = || saves.iter().filter(|(_, save)| !is_outdated(save));
        let before = Held { slots: Slot::ALL.map(|slot| self.load(game, slot)), shelf: self.shelf(game) };
        let mut after = before.clone();
        latest().for_each(|(_, save)| after.catch_up(save));
        // A game that gave way may now be missing, so go round again. Only a game in progress takes a slot
        // from another, and it never gives way itself, so this ends.
        while latest().any(|&(slot, save)| after.admit(slot, save)) {}

        for slot in Slot::ALL {
            let save = &after.slots[slot as usize];
            if *save != before.slots[slot as usize] {
                self.draft(&slot.key(game), save.as_ref().map(|save| sealed(save).to_string()));
            }
        }
        if after.shelf != before.shelf {
            self.draft_shelf(game, &after.shelf);
        }
        self.commit_games(game);
    }
}
