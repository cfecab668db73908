//! Versioned values on a disk. Text that cannot be read is copied aside before anything overwrites it.

use serde_json::Value;

use crate::drafts::DraftedDisk;
use crate::format::{Fault, Format, check_version};
use crate::{Disk, set_aside};

/// Written and removed at once, to notice blocked or full storage.
pub(crate) const PROBE_KEY: &str = "parlour.probe";

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full; what is written lasts for this visit only.
    NotKept,
    /// A stored value could not be read and was set aside.
    SetAside,
}

/// A copy that the disk refused. It must reach the disk before its original is overwritten.
struct PendingCopy {
    original: String,
    copy: String,
}

pub(crate) struct Storage {
    disk: DraftedDisk,
    pending_copies: Vec<PendingCopy>,
    /// Copies that the player removed, which this visit does not make again.
    removed_copies: Vec<String>,
    troubles: Vec<Trouble>,
    troubles_reported: usize,
}

impl Storage {
    pub(crate) fn new(disk: Box<dyn Disk>) -> Self {
        let mut disk = DraftedDisk::new(disk);
        // The first release makes copies without limit, and may have filled the disk with them.
        set_aside::trim(&mut disk, None);
        let troubles = if disk.has_room(PROBE_KEY) { Vec::new() } else { vec![Trouble::NotKept] };
        Self { disk, pending_copies: Vec::new(), removed_copies: Vec::new(), troubles, troubles_reported: 0 }
    }

    pub(crate) fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.troubles_reported)?;
        self.troubles_reported += 1;
        Some(trouble)
    }

    pub(crate) fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        self.disk.keys(prefix)
    }

    pub(crate) fn text(&mut self, key: &str) -> Option<String> {
        self.disk.drop_outdated_drafts();
        self.disk.text(key)
    }

    /// The value as it is stored, unknown fields included, if it is JSON of this release's version.
    pub(crate) fn json(&mut self, key: &str) -> Option<Value> {
        serde_json::from_str(&self.text(key)?).ok().filter(|value| check_version(value).is_ok())
    }

    /// Reads a value. What cannot be read is copied aside first, so every write must follow a read.
    pub(crate) fn read<F: Format>(&mut self, format: &F) -> Option<F::Contents> {
        let key = format.key();
        let text = self.text(&key)?;
        match format.open_text(&text) {
            Ok(contents) => Some(contents),
            Err(fault) => {
                self.set_aside(&key, &text);
                if matches!(fault, Fault::Later(_)) { None } else { format.salvage(&text) }
            }
        }
    }

    /// Writes `after` in place of `before`, which was just read, unless that would change nothing.
    /// The stored value's unknown fields are kept, and those of `imported` are added.
    pub(crate) fn update<F: Format>(
        &mut self,
        format: &F,
        before: &F::Contents,
        after: &F::Contents,
        imported: Option<&Value>,
    ) where
        F::Contents: PartialEq,
    {
        let is_same = before == after;
        if is_same && imported.is_none() {
            return;
        }
        let key = format.key();
        let stored = self.json(&key);
        let sources: Vec<&Value> = stored.iter().chain(imported).collect();
        let value = format.write_keeping(after, &sources);
        if !is_same || value != format.write_keeping(before, stored.as_ref().as_slice()) {
            self.write(&key, Some(value.to_string()));
        }
    }

    /// Replaces a damaged value with its sound parts. A later release's value is left alone.
    pub(crate) fn repair<F: Format>(&mut self, format: &F) {
        let key = format.key();
        if let Some(text) = self.text(&key)
            && format.open_text(&text).is_err_and(|fault| !matches!(fault, Fault::Later(_)))
        {
            let stored = self.json(&key);
            let sound =
                self.read(format).map(|sound| format.write_keeping(&sound, stored.as_ref().as_slice()));
            self.write(&key, sound.map(|value| value.to_string()));
        }
    }

    /// Keeps a copy of `text`, which was found under `key`.
    pub(crate) fn set_aside(&mut self, key: &str, text: &str) {
        let copy = set_aside::copy_key(&self.disk, key, text);
        if self.disk.is_on_disk(&copy) || self.removed_copies.contains(&copy) {
            return;
        }
        self.pending_copies.retain(|pending| pending.original != key);
        self.disk.draft(&copy, Some(text.to_owned()));
        set_aside::trim(&mut self.disk, Some(&copy));
        if self.commit(&[&copy]) {
            self.report(Trouble::SetAside);
        } else {
            self.pending_copies.push(PendingCopy { original: key.to_owned(), copy });
        }
    }

    pub(crate) fn copy_key(&self, key: &str, text: &str) -> String {
        set_aside::copy_key(&self.disk, key, text)
    }

    /// Drafts a copy from a backup, unless it is here already or would push another out.
    pub(crate) fn draft_copy(&mut self, copy: &str, text: &str) {
        if self.text(copy).is_none() && set_aside::has_room_for(&self.disk, copy, text) {
            self.draft(copy, Some(text.to_owned()));
        }
    }

    pub(crate) fn remove_copies(&mut self) {
        self.pending_copies.clear();
        for copy in self.keys(set_aside::PREFIX) {
            self.disk.remove(&copy);
            self.removed_copies.push(copy);
        }
    }

    pub(crate) fn write(&mut self, key: &str, text: Option<String>) {
        self.draft(key, text);
        self.commit(&[key]);
    }

    /// Changes a key for this visit. [`Self::commit`] takes it to the disk.
    pub(crate) fn draft(&mut self, key: &str, text: Option<String>) {
        self.disk.draft(key, text);
    }

    /// Writes the drafts of all these keys, or none of them. Returns whether it did.
    pub(crate) fn commit(&mut self, keys: &[&str]) -> bool {
        let pending = self.pending_copies.iter().filter(|pending| keys.contains(&pending.original.as_str()));
        let copies: Vec<&str> = pending.map(|pending| pending.copy.as_str()).collect();
        let is_kept = self.disk.commit(&copies, keys);
        if !is_kept {
            self.report(Trouble::NotKept);
        }
        is_kept
    }
}
