//! Taking in another device's games, and remembering which were removed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameRecord, all_copies, archive, own_key};
use crate::keys;
use crate::record::{Fault, Record, require_id, require_time};
use crate::storage::Storage;
use crate::table::{Row, Table};

/// All that is kept of a game that the player removed, so that an old backup does not bring it back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removal {
    pub id: String,
    /// Of the version that was removed. A later one has been played on, or brought back on purpose.
    pub saved_at: u64,
}

impl Record for Removal {
    fn merge(&mut self, other: Self) {
        self.saved_at = self.saved_at.max(other.saved_at);
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require_time(self.saved_at, "saved_at")
    }
}

impl Row for Removal {
    type Id = String;

    fn id(&self) -> &String {
        &self.id
    }
}

pub(crate) fn remove(storage: &mut Storage, record: &GameRecord) {
    let removal = Removal { id: record.id.clone(), saved_at: record.saved_at };
    storage.merge(keys::REMOVED_GAMES, Table::of(vec![removal]));
    discard(storage, record);
}

/// The time of the version of a game that was removed, or 0 if none was.
pub(super) fn removed_at(storage: &mut Storage, id: &str) -> u64 {
    removals(storage).iter().find(|removal| removal.id == id).map_or(0, |removal| removal.saved_at)
}

/// In order of id.
fn removals(storage: &mut Storage) -> Vec<Removal> {
    storage.read::<Table<Removal>>(keys::REMOVED_GAMES).map(|table| table.entries).unwrap_or_default()
}

/// Takes a game out of storage. A backup that has it brings it back.
pub(crate) fn discard(storage: &mut Storage, record: &GameRecord) {
    archive::remove_from(storage, &archive::key_of(record), &record.id);
    if storage.read::<GameRecord>(&own_key(record)).is_some() {
        storage.put(&own_key(record), None);
    }
}

/// One version of each game, in order of id.
pub(super) fn latest_versions(mut versions: Vec<GameRecord>) -> Vec<GameRecord> {
    // In order, each row joins the table at its end.
    versions.sort_unstable_by(|one, other| one.id.cmp(&other.id));
    Table::of(versions).entries
}

/// Leaves the latest version of every game, whether it was here or is `arriving`, unless it was removed.
pub(crate) fn merge_all(storage: &mut Storage, arriving: Vec<GameRecord>) {
    let removals = removals(storage);
    let is_removed = |record: &GameRecord| {
        let found = removals.binary_search_by(|removal| removal.id.cmp(&record.id));
        found.is_ok_and(|index| record.saved_at <= removals[index].saved_at)
    };
    let mut copies = all_copies(storage);
    copies.sort_by(|(_, one), (_, other)| one.id.cmp(&other.id));
    let versions = copies.iter().map(|(_, record)| record.clone()).chain(arriving);
    let latest = latest_versions(versions.filter(|record| !is_removed(record)).collect());

    // Each game is written to its new place before it leaves its old one, so a crash in between loses none.
    let (mut by_week, mut outdated) = (BTreeMap::<String, Vec<GameRecord>>::new(), Vec::new());
    for (key, copy) in copies.iter().filter(|(_, copy)| is_removed(copy)) {
        outdated.push((key, &copy.id));
    }
    for record in latest {
        let first = copies.partition_point(|(_, copy)| copy.id < record.id);
        let own_copies = || copies[first..].iter().take_while(|(_, copy)| copy.id == record.id);
        let key = match own_copies().find(|(_, copy)| *copy == record) {
            Some((key, _)) => key.clone(),
            None if record.belongs_in_archive() => {
                by_week.entry(archive::key_of(&record)).or_default().push(record.clone());
                archive::key_of(&record)
            }
            None => {
                storage.write(&own_key(&record), &record);
                own_key(&record)
            }
        };
        outdated.retain(|&(old_key, id)| (old_key, id) != (&key, &record.id));
        outdated
            .extend(own_copies().filter(|(old_key, _)| *old_key != key).map(|(key, copy)| (key, &copy.id)));
    }
    for (key, entries) in by_week {
        storage.merge(&key, Table { entries });
    }
    for (key, id) in outdated {
        match key.starts_with(keys::ARCHIVE) {
            _ if !storage.is_all_saved() => return,
            true => archive::remove_from(storage, key, id),
            false => storage.put(key, None),
        }
    }
}
