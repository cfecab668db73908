//! Taking in another device's or another tab's games.

use std::collections::{BTreeMap, BTreeSet};

use super::removals::Removals;
use super::{GameRecord, all_copies, archive, own_key};
use crate::keys;
use crate::storage::Storage;
use crate::table::Rows;

/// Leaves the latest version of every game, whether it was here or is `arriving`, unless it was removed.
pub(crate) fn merge_all(storage: &mut Storage, arriving: Vec<GameRecord>) {
    let removals = Removals::read(storage);
    let mut copies = all_copies(storage);
    crate::sort_by(&mut copies, |(_, one), (_, other)| one.id.cmp(&other.id));
    let versions = copies.iter().map(|(_, record)| record.clone()).chain(arriving);
    let latest = Rows::of(versions.filter(|record| !removals.covers(record)).collect()).entries;

    // Each game is written to its new place before it leaves its old one, so a crash in between loses none.
    let mut outdated = BTreeMap::<&str, BTreeSet<&str>>::new();
    for (key, copy) in &copies {
        outdated.entry(key).or_default().insert(&copy.id);
    }
    let mut by_week = BTreeMap::<String, Vec<GameRecord>>::new();
    for record in &latest {
        let first = copies.partition_point(|(_, copy)| copy.id < record.id);
        let mut own_copies = copies[first..].iter().take_while(|(_, copy)| copy.id == record.id);
        let key = match own_copies.find(|(_, copy)| copy == record) {
            Some((key, _)) => key.clone(),
            None if record.belongs_in_archive() => {
                by_week.entry(archive::key_of(record)).or_default().push(record.clone());
                archive::key_of(record)
            }
            None => {
                storage.write(&own_key(record), record);
                own_key(record)
            }
        };
        if let Some(ids) = outdated.get_mut(key.as_str()) {
            ids.remove(record.id.as_str());
        }
    }
    for (key, entries) in by_week {
        storage.merge(&key, Rows { entries });
    }
    for (key, ids) in outdated.into_iter().filter(|(_, ids)| !ids.is_empty()) {
        match key.starts_with(keys::ARCHIVE) {
            _ if !storage.is_all_saved() => return,
            true => archive::remove_from(storage, key, |old| ids.contains(old.id.as_str())),
            false => storage.put(key, None),
        }
    }
}

/// Merges one week of the archive in again, without the games that another tab has removed since.
pub(crate) fn merge_week(storage: &mut Storage, key: &str, mut week: Rows<GameRecord>) {
    let removals = Removals::read(storage);
    week.entries.retain(|record| !removals.covers(record));
    storage.merge(key, week);
}
