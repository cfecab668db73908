//! Records on a disk that may be blocked, full or damaged, and that other tabs write to as well.

use std::collections::BTreeMap;

use crate::keys::{self, Format};
use crate::record::{self, Fault, Record};
use crate::{Disk, set_aside};

/// Nothing locks storage, so tabs that write at the same instant can overwrite each other. For this long after
/// a merge, a tab that hears of another's write merges its own in again.
const WATCH_MS: u64 = 10_000;

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full; what is written lasts for this visit only.
    NotKept,
    /// The moves of old games could make room.
    NearlyFull,
    /// A stored value could not be read and was set aside.
    SetAside,
    /// A later release wrote a value. It is neither used nor overwritten.
    LaterVersion,
}

/// A change that the disk did not take. It lasts for the visit.
struct UnsavedChange {
    /// `None` is a removal.
    text: Option<String>,
    /// What the disk held when the change was made.
    base: Option<String>,
}

struct RecentMerge {
    text: String,
    at_ms: u64,
}

/// Why a key must not be overwritten.
#[derive(Clone)]
enum Protection {
    LaterRelease,
    /// It is damaged, and the disk has yet to take its copy, which has this key.
    UntilCopied(String),
}

/// Nothing that reached the disk is cached, because another tab may have changed it.
pub(crate) struct Storage {
    disk: Box<dyn Disk>,
    unsaved: BTreeMap<String, UnsavedChange>,
    protected: BTreeMap<String, Protection>,
    recent_merges: BTreeMap<String, RecentMerge>,
    now_ms: u64,
    /// How many changes this tab has made, whether or not the disk took them.
    pub change_count: u64,
    troubles: Vec<Trouble>,
    troubles_reported: usize,
}

impl Storage {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        Self {
            disk,
            unsaved: BTreeMap::new(),
            protected: BTreeMap::new(),
            recent_merges: BTreeMap::new(),
            now_ms: 0,
            change_count: 0,
            troubles: Vec::new(),
            troubles_reported: 0,
        }
    }

    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.troubles_reported)?;
        self.troubles_reported += 1;
        Some(trouble)
    }

    pub fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// Browsers do not say how much room is left, so the only way to know is to try.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        let is_written = self.disk.set(keys::PROBE, Some(&" ".repeat(bytes))).is_ok();
        self.disk.set(keys::PROBE, None).is_ok() && is_written
    }

    /// Whether every change so far is on the disk.
    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn is_saved(&self, key: &str) -> bool {
        !self.unsaved.contains_key(key)
    }

    /// The keys that start with `prefix`, sorted.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.disk.keys();
        keys.retain(|key| !self.unsaved.contains_key(key));
        keys.extend(
            self.unsaved.iter().filter(|(_, change)| change.text.is_some()).map(|(key, _)| key.clone()),
        );
        keys.retain(|key| key.starts_with(prefix));
        crate::sort_by(&mut keys, String::cmp);
        keys
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        let on_disk = self.disk.get(key);
        match self.unsaved.get(key) {
            Some(change) if change.base == on_disk => return change.text.clone(),
            // Another tab has written since, and saving the change would destroy its data.
            Some(_) => drop(self.unsaved.remove(key)),
            None => {}
        }
        on_disk
    }

    /// A damaged value is set aside, and only its sound parts stay. So every write must follow a read.
    pub fn read<R: Record>(&mut self, key: &str) -> Option<R> {
        let text = self.text(key)?;
        let value = record::parse(&text);
        match record::require_version(&value, record::VERSION).map(|()| record::read_if_sound(&value)) {
            Ok(Some(record)) => return Some(record),
            Err(Fault::Later(_)) => {
                self.leave_to_later_release(key);
                return None;
            }
            Ok(None) | Err(_) => {}
        }
        let copy = set_aside::add(self, key, &text);
        self.report(Trouble::SetAside);
        self.protected.insert(key.to_owned(), Protection::UntilCopied(copy));
        let sound = R::salvage(&text);
        self.put(key, sound.as_ref().map(|sound| record::write(sound).to_string()));
        sound
    }

    pub fn leave_to_later_release(&mut self, key: &str) {
        self.protected.insert(key.to_owned(), Protection::LaterRelease);
        self.report(Trouble::LaterVersion);
    }

    /// Replaces a value that has just been read. One that could not be read back is not written.
    pub fn write(&mut self, key: &str, record: &impl Record) {
        match record.check() {
            Ok(()) => self.put(key, Some(record::write(record).to_string())),
            Err(_) => self.report(Trouble::NotKept),
        }
    }

    /// Merges `other` into the value under `key`, which is written only if that changes it.
    pub fn merge<R: Record>(&mut self, key: &str, other: R) {
        let before = self.read::<R>(key);
        let mut after = before.clone().unwrap_or_else(|| other.clone());
        after.merge(other);
        if before.as_ref() != Some(&after) {
            self.write(key, &after);
            self.watch(key);
        }
    }

    fn watch(&mut self, key: &str) {
        if let Some(text) = self.text(key) {
            self.recent_merges.insert(key.to_owned(), RecentMerge { text, at_ms: self.now_ms });
        }
    }

    pub fn pass_time(&mut self, now_ms: u64) {
        self.now_ms = now_ms;
        self.recent_merges.retain(|_, merge| now_ms < merge.at_ms + WATCH_MS);
    }

    pub fn has_recent_merges(&self) -> bool {
        !self.recent_merges.is_empty()
    }

    /// Merges in again what another tab's write may just have wiped out. A value that was removed stays so.
    pub fn repeat_recent_merges(&mut self) {
        for (key, merge) in std::mem::take(&mut self.recent_merges) {
            if self.text(&key).is_some_and(|text| text != merge.text)
                && let Some(format) = Format::of_key(&key)
            {
                (format.merge)(self, &key, &record::parse(&merge.text));
            } else {
                self.recent_merges.insert(key, merge);
            }
        }
    }

    /// Keeps a copy of `text`, which was found under `key`. Returns whether the copy is on the disk.
    pub fn set_aside(&mut self, key: &str, text: &str) -> bool {
        let copy = set_aside::add(self, key, text);
        self.report(Trouble::SetAside);
        self.disk.get(&copy).is_some()
    }

    /// Puts `text` under `key` or removes the key: on the disk if it can, and otherwise for this visit.
    pub fn put(&mut self, key: &str, text: Option<String>) {
        self.change_count += 1;
        self.unsaved.remove(key);
        self.recent_merges.remove(key);
        let is_protected = self.is_protected(key);
        if is_protected || self.disk.set(key, text.as_deref()).is_err() {
            self.unsaved.insert(key.to_owned(), UnsavedChange { text, base: self.disk.get(key) });
            if !is_protected {
                self.report(Trouble::NotKept);
            }
        }
    }

    /// Whether `key` must not be overwritten. A damaged value may be overwritten as soon as the disk takes
    /// its copy, so this offers the copy again.
    fn is_protected(&mut self, key: &str) -> bool {
        if let Some(Protection::UntilCopied(copy)) = self.protected.get(key).cloned() {
            self.save_change_again(&copy);
            if self.disk.get(&copy).is_some() {
                self.protected.remove(key);
            }
        }
        self.protected.contains_key(key)
    }

    /// Offers the disk every change that it has refused, as there may be room now.
    pub fn save_again(&mut self) {
        // The keys are taken in reverse, so that results are saved before games: they are small and matter most.
        for key in self.unsaved.keys().rev().cloned().collect::<Vec<_>>() {
            self.save_change_again(&key);
        }
    }

    fn save_change_again(&mut self, key: &str) {
        if let Some(change) = self.unsaved.remove(key).filter(|change| change.base == self.disk.get(key)) {
            self.put(key, change.text);
        }
    }
}
