//! The unfinished games that lost their slot, and which of them gives way when there are too many.

use crate::{GameId, Save, Stage};

/// How many games the shelf keeps in ordinary play.
const ROOM: usize = 8;
/// A backup pushes no game off the shelf, so it may fill it further: with another device's shelf and slots.
pub(crate) const LIMIT: usize = 2 * ROOM + 2;

/// A save, and whether it came from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredSave {
    pub(crate) save: Save,
    pub(crate) is_linked: bool,
}

/// Games in progress, the latest first, with only the latest version of each.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Vec<StoredSave>);

impl Shelf {
    /// An ended game among `saves` hides its own earlier versions.
    pub(crate) fn new(saves: impl IntoIterator<Item = StoredSave>) -> Self {
        let mut shelf = Self::default();
        saves.into_iter().for_each(|stored| shelf.insert_latest(stored));
        shelf.0.retain(|stored| stored.save.stage == Stage::Underway);
        shelf
    }

    pub(crate) fn games(&self) -> &[StoredSave] {
        &self.0
    }

    pub(crate) fn into_saves(self) -> Vec<Save> {
        self.0.into_iter().map(|stored| stored.save).collect()
    }

    fn insert_latest(&mut self, stored: StoredSave) {
        let Save { id, saved_at, .. } = &stored.save;
        if self.0.iter().all(|other| other.save.id != *id || other.save.saved_at < *saved_at) {
            self.remove(id);
            let index =
                self.0.partition_point(|other| (other.save.saved_at, &other.save.id) > (*saved_at, id));
            self.0.insert(index, stored);
        }
    }

    /// Adds or updates a game without dropping another. An ended game only removes its earlier version.
    pub(crate) fn insert(&mut self, stored: StoredSave) {
        self.insert_latest(stored);
        self.0.retain(|stored| stored.save.stage == Stage::Underway);
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.0.retain(|stored| stored.save.id != id);
    }

    /// Adds a game if that keeps the shelf within its limit. Returns whether it did.
    pub(crate) fn insert_within_limit(&mut self, stored: &StoredSave) -> bool {
        self.insert(stored.clone());
        let fits = !self.is_over_limit();
        if !fits {
            self.remove(&stored.save.id);
        }
        fits
    }

    /// Adds the game that was just left, which always stays. Returns the games that were dropped for it.
    pub(crate) fn shelve(&mut self, game: GameId, left: StoredSave) -> Vec<Save> {
        let (id, is_linked, length_before) = (left.save.id.clone(), left.is_linked, self.0.len());
        self.insert(left);
        let mut dropped = Vec::new();
        if self.0.len() > length_before.max(ROOM) {
            let has_too_many_own = !is_linked && self.0.len() - self.linked_count() > ROOM;
            dropped.extend(self.drop_shortest(game, !has_too_many_own, &id));
        }
        // Only what the first release added beside this one's games can take the shelf this far.
        while self.is_over_limit() && (!is_linked || self.linked_count() > 1) {
            dropped.extend(self.drop_shortest(game, self.linked_count() > 1, &id));
        }
        dropped
    }

    fn linked_count(&self) -> usize {
        self.0.iter().filter(|stored| stored.is_linked).count()
    }

    /// One game from a link is not counted, as it can neither be refused nor push off the player's own.
    fn is_over_limit(&self) -> bool {
        self.0.len() - self.linked_count().min(1) > LIMIT
    }

    /// Of the games from links, or of the player's own, drops the one with the fewest moves, then the oldest.
    fn drop_shortest(&mut self, game: GameId, is_linked: bool, except_id: &str) -> Option<Save> {
        let oldest_first = self.0.iter().enumerate().rev();
        let (index, _) = oldest_first
            .filter(|(_, stored)| stored.is_linked == is_linked && stored.save.id != except_id)
            .min_by_key(|(_, stored)| stored.save.moves_made(game))?;
        Some(self.0.remove(index).save)
    }
}
