//! Reads a game's saves from storage, and writes back the keys that a change touches.

use serde_json::Value;

use crate::entry::LATEST_TIME;
use crate::format::Format;
use crate::save_key::{Location, SaveKey};
use crate::saved_games::SavedGames;
use crate::shelf::StoredSave;
use crate::storage::Storage;
use crate::{GameId, Save, Slot, Trouble};

/// The saves under one key, in storage or in a backup.
pub(crate) struct SaveValue {
    pub(crate) key: SaveKey,
    pub(crate) saves: Vec<StoredSave>,
    /// The value that they were read from, for its unknown fields.
    pub(crate) json: Value,
}

fn read_values(storage: &mut Storage, keys: impl Iterator<Item = SaveKey>) -> Vec<SaveValue> {
    let read = |key: SaveKey| {
        let saves = storage.read(&key)?;
        Some(SaveValue { key, saves, json: storage.json(&key.key()).unwrap_or_default() })
    };
    keys.filter_map(read).collect()
}

fn gather(game: GameId, values: &[SaveValue]) -> SavedGames {
    let saves =
        values.iter().flat_map(|value| value.saves.iter().map(|save| (value.key.location, save.clone())));
    SavedGames::new(game, saves)
}

/// Reads the keys that `is_needed` picks. Reading replays every save, so callers ask for no more than they use.
pub(crate) fn read(storage: &mut Storage, game: GameId, is_needed: impl Fn(Location) -> bool) -> SavedGames {
    gather(game, &read_values(storage, SaveKey::all(game).filter(|key| is_needed(key.location))))
}

pub(crate) fn load(storage: &mut Storage, game: GameId, slot: Slot) -> Option<Save> {
    read(storage, game, |location| location.slot() == Some(slot)).slot(slot).cloned()
}

/// What `key` should hold for `saves`, with the unknown fields of `sources`.
fn value_for(key: SaveKey, saves: &[StoredSave], sources: &[&SaveValue]) -> Option<Value> {
    if saves.is_empty() && !key.location.is_shelf() {
        return None;
    }
    let any_key: Vec<&Value> = sources.iter().map(|source| &source.json).collect();
    let same_key: Vec<&Value> =
        sources.iter().filter(|source| source.key == key).map(|source| &source.json).collect();
    let value = key.write_from(saves, &same_key, &any_key);
    if saves.is_empty() && value == key.write(&Vec::new()) { None } else { Some(value) }
}

/// Applies `change` to a game's saves and stores the result, with the unknown fields of `imported`.
fn change<T>(
    storage: &mut Storage,
    game: GameId,
    imported: &[SaveValue],
    change: impl FnOnce(&mut SavedGames) -> T,
) -> T {
    let stored = read_values(storage, SaveKey::all(game));
    let before = gather(game, &stored);
    let mut after = before.clone();
    let result = change(&mut after);

    let sources: Vec<&SaveValue> = stored.iter().chain(imported).collect();
    // Building values is the costly part, and only an import can change one whose saves are the same.
    let changed_value = |key: SaveKey, old: &[StoredSave], old_sources: &[&SaveValue]| {
        let new = after.at(key.location);
        if imported.is_empty() && new == old {
            return None;
        }
        let value = value_for(key, &new, &sources);
        if new == old && value == value_for(key, old, old_sources) { None } else { Some(value) }
    };
    let is_changed = |key: SaveKey| {
        let old = before.at(key.location);
        after.at(key.location) != old || changed_value(key, &old, &sources[..stored.len()]).is_some()
    };
    if SaveKey::all(game).any(is_changed) {
        for key in SaveKey::all(game) {
            let old = stored.iter().find(|value| value.key == key);
            if let Some(value) = changed_value(key, old.map_or(&[], |old| &old.saves), old.as_slice()) {
                storage.draft(&key.key(), value.map(|value| value.to_string()));
            }
        }
    }
    commit(storage, game);
    result
}

/// Returns whether all of a game's saves are now on the disk.
pub(crate) fn commit(storage: &mut Storage, game: GameId) -> bool {
    let keys = Location::WRITTEN_TOGETHER.map(|location| SaveKey { game, location }.key());
    // The previous game is written apart, so that a lack of room for it never costs the game in play.
    storage.commit(&keys.each_ref().map(String::as_str))
        && storage.commit(&[&SaveKey { game, location: Location::Previous }.key()])
}

/// Merges a backup's saves of one game. Returns how many games in progress found no room.
pub(crate) fn import(storage: &mut Storage, game: GameId, values: &[SaveValue]) -> usize {
    change(storage, game, values, |games| games.merge(&gather(game, values)))
}

pub(crate) fn set_aside(storage: &mut Storage, game: GameId, id: &str) {
    for value in read_values(storage, SaveKey::all(game)) {
        for stored in value.saves.iter().filter(|stored| stored.save.id == id) {
            let copy = value.key.write_from(std::slice::from_ref(stored), &[], &[&value.json]);
            storage.set_aside(&value.key.key(), &copy.to_string());
        }
    }
    change(storage, game, &[], |games| games.remove(id));
}

/// A slot just after this tab wrote to it.
struct LastWrite {
    game: GameId,
    slot: Slot,
    id: String,
    texts: [Option<String>; 2],
}

fn slot_texts(storage: &mut Storage, game: GameId, slot: Slot) -> [Option<String>; 2] {
    [Location::Slot(slot), Location::VariantSlot(slot)]
        .map(|location| storage.text(&SaveKey { game, location }.key()))
}

/// The save as it is stored, or `None` if it could not be read back, which the player is told.
fn storable(storage: &mut Storage, game: GameId, save: &Save) -> Option<Save> {
    let save = Save { saved_at: save.saved_at.min(LATEST_TIME), ..save.clone() };
    if save.check(game).is_err() {
        storage.report(Trouble::NotKept);
        return None;
    }
    Some(save)
}

/// One tab's writes of saves.
#[derive(Default)]
pub(crate) struct SaveWriter {
    /// While the slot still holds this, the next move is saved without replaying anything.
    last_write: Option<LastWrite>,
    dropped: Vec<Save>,
}

impl SaveWriter {
    pub(crate) fn take_dropped(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.dropped)
    }

    pub(crate) fn wrote_last(&self, storage: &mut Storage, game: GameId, slot: Slot, id: &str) -> bool {
        self.last_write.as_ref().is_some_and(|last| {
            (last.game, last.slot, last.id.as_str()) == (game, slot, id)
                && last.texts == slot_texts(storage, game, slot)
        })
    }

    pub(crate) fn save(&mut self, storage: &mut Storage, game: GameId, slot: Slot, save: &Save) {
        let Some(save) = storable(storage, game, save) else { return };
        let key = SaveKey { game, location: Location::of(slot, &save) };
        if self.wrote_last(storage, game, slot, &save.id)
            && let Some(old) = storage.json(&key.key())
        {
            let stored = vec![StoredSave { save: save.clone(), is_linked: slot == Slot::Linked }];
            storage.draft(&key.key(), Some(key.write_keeping(&stored, &[&old]).to_string()));
            commit(storage, game);
        } else {
            self.change(storage, game, |games| games.put(slot, Some(&save)));
        }
        self.last_write = Some(LastWrite { game, slot, id: save.id, texts: slot_texts(storage, game, slot) });
    }

    pub(crate) fn vacate(&mut self, storage: &mut Storage, game: GameId, slot: Slot) {
        self.change(storage, game, |games| games.put(slot, None));
    }

    pub(crate) fn adopt(&mut self, storage: &mut Storage, game: GameId, save: &Save) {
        let Some(save) = storable(storage, game, save) else { return };
        self.change(storage, game, |games| games.adopt(&save));
        let texts = slot_texts(storage, game, Slot::Own);
        self.last_write = Some(LastWrite { game, slot: Slot::Own, id: save.id, texts });
    }

    pub(crate) fn ensure_stored(&mut self, storage: &mut Storage, game: GameId, save: &Save) -> bool {
        let Some(save) = storable(storage, game, save) else { return false };
        let is_linked =
            self.last_write.as_ref().is_some_and(|last| last.id == save.id && last.slot == Slot::Linked);
        let mut is_restored = false;
        self.change(storage, game, |games| is_restored = games.restore(StoredSave { save, is_linked }));
        is_restored
    }

    fn change(&mut self, storage: &mut Storage, game: GameId, edit: impl FnOnce(&mut SavedGames)) {
        change(storage, game, &[], |games| {
            edit(games);
            // A shelved copy of a game that also has a slot is no loss.
            let has_slot = |save: &Save| {
                Slot::ALL.iter().any(|&slot| games.slot(slot).is_some_and(|held| held.id == save.id))
            };
            self.dropped.extend(games.dropped.iter().filter(|save| !has_slot(save)).cloned());
        });
    }
}
