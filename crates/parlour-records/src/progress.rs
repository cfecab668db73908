//! Named sets of ranked entries. Any release can merge them without knowing what they mean.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::entry::{LATEST_TIME, check_id_and_time};
use crate::format::{
    Fault, Format, deserialize, is_shallow, read_entries, require, salvage_entries, versioned_entries,
};
use crate::json_file::restore_whole_numbers;
use crate::storage::Storage;

const PREFIX: &str = "parlour.progress.";
const LARGEST_ROOM: usize = 1200;
/// In bytes of JSON.
const LARGEST_ENTRY: usize = 8 * 1024;
/// In bytes of JSON, for all the entries of one name.
const LARGEST_SET: usize = 384 * 1024;
const EXAMPLE: &str = r#"{"id":"a","rank":[],"when":0,"data":null}"#;

/// One kind of progress, such as the stars of each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Its key, after `parlour.progress.`.
    pub name: &'static str,
    /// How many entries it keeps, up to 1,200. A larger room that another release stored is respected.
    pub room: usize,
}

/// What was reached in one level, lesson, day or game. As JSON it takes at most 8 KB.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressEntry {
    /// What it is about, in 1 to 64 bytes.
    pub id: String,
    /// Of two entries with one id the higher wins, compared number by number, and then the later.
    pub rank: Vec<i64>,
    /// In milliseconds since 1970. The oldest entry gives way when there is no room.
    pub when: u64,
    /// Anything else that the page wants to remember.
    pub data: Value,
}

impl ProgressEntry {
    fn size(&self) -> usize {
        serde_json::to_value(self).map_or(0, |value| value.to_string().len())
    }

    /// The entry as it is stored, and as it would come back from a backup.
    fn checked(mut self) -> Result<Self, Fault> {
        restore_whole_numbers(&mut self.data);
        check_id_and_time(&self.id, self.when, "when")?;
        require(is_shallow(&self.data) && self.size() <= LARGEST_ENTRY, "data")?;
        Ok(self)
    }

    fn read(value: &Value) -> Result<Self, Fault> {
        deserialize::<Self>(value, EXAMPLE)?.checked()
    }

    fn compare(&self, other: &Self) -> Ordering {
        (&self.rank, self.when)
            .cmp(&(&other.rank, other.when))
            .then_with(|| self.data.to_string().cmp(&other.data.to_string()))
    }
}

/// What is stored under one name.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ProgressSet {
    room: usize,
    /// The latest first.
    entries: Vec<ProgressEntry>,
}

impl ProgressSet {
    fn merged(mut self, room: usize, others: Vec<ProgressEntry>) -> Self {
        self.room = self.room.max(room).clamp(1, LARGEST_ROOM);
        for mut entry in others {
            if let Some(index) = self.entries.iter().position(|old| old.id == entry.id) {
                let old = self.entries.remove(index);
                // With the winner's own time it could drop out, and the loser come back with the next merge.
                let when = old.when.max(entry.when);
                entry = ProgressEntry { when, ..std::cmp::max_by(old, entry, ProgressEntry::compare) };
            }
            let index =
                self.entries.partition_point(|ahead| (ahead.when, &ahead.id) > (entry.when, &entry.id));
            self.entries.insert(index, entry);
        }
        self.entries.truncate(self.room);
        let mut bytes = 0;
        self.entries.retain(|entry| {
            bytes += entry.size();
            bytes <= LARGEST_SET
        });
        self
    }
}

/// The format of one name's value.
#[derive(Clone, PartialEq)]
pub(crate) struct ProgressKey(String);

impl ProgressKey {
    pub(crate) fn of(progress: Progress) -> Self {
        Self(format!("{PREFIX}{}", progress.name))
    }

    pub(crate) fn parse(key: &str) -> Option<Self> {
        key.starts_with(PREFIX).then(|| Self(key.to_owned()))
    }
}

impl Format for ProgressKey {
    type Contents = ProgressSet;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, value: &Value) -> Result<ProgressSet, Fault> {
        let room = value["room"].as_u64().ok_or_else(|| Fault::field("room"))?;
        let entries = read_entries(value, LARGEST_ROOM, ProgressEntry::read)?;
        Ok(ProgressSet::default().merged(room.try_into().unwrap_or(LARGEST_ROOM), entries))
    }

    fn write(&self, set: &ProgressSet) -> Value {
        let mut value = versioned_entries(&set.entries);
        value["room"] = set.room.into();
        value
    }

    fn salvage(&self, text: &str) -> Option<ProgressSet> {
        let entries = salvage_entries(text, LARGEST_ROOM, ProgressEntry::read);
        Some(ProgressSet::default().merged(entries.len(), entries))
    }
}

pub(crate) fn entries(storage: &mut Storage, progress: Progress) -> Vec<ProgressEntry> {
    storage.read(&ProgressKey::of(progress)).unwrap_or_default().entries
}

pub(crate) fn advance(storage: &mut Storage, progress: Progress, entry: ProgressEntry) -> bool {
    let Ok(entry) = ProgressEntry { when: entry.when.min(LATEST_TIME), ..entry }.checked() else {
        return false;
    };
    let key = ProgressKey::of(progress);
    let before = storage.read(&key).unwrap_or_default();
    if before.entries.iter().any(|old| old.id == entry.id && old.compare(&entry).is_ge()) {
        return false;
    }
    let after = before.clone().merged(progress.room, vec![entry]);
    storage.update(&key, &before, &after, None);
    after.entries != before.entries
}

pub(crate) fn import(storage: &mut Storage, key: &ProgressKey, set: ProgressSet, value: &Value) {
    let before = storage.read(key).unwrap_or_default();
    let after = before.clone().merged(set.room, set.entries);
    storage.update(key, &before, &after, Some(value));
}

/// Stores a backup's set in place of the one here. If the backup has none, none is left.
pub(crate) fn replace(storage: &mut Storage, key: &ProgressKey, imported: Option<(ProgressSet, &Value)>) {
    match (storage.read(key), imported) {
        (before, Some((set, value))) => storage.update(key, &before.unwrap_or_default(), &set, Some(value)),
        (Some(_), None) => storage.write(&key.key(), None),
        (None, None) => {}
    }
}
