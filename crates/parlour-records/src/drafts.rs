//! Writes that reach a disk together or not at all, and last for the visit if it refuses them.

use crate::Disk;

/// A change that has not reached the disk.
struct Draft {
    key: String,
    /// `None` is a removal.
    text: Option<String>,
    /// What the disk held when the change was made.
    base: Option<String>,
    /// The same in drafts that were refused together.
    batch: String,
}

/// A disk as this tab sees it. Nothing that reached the disk is cached, because other tabs write there too.
pub(crate) struct DraftedDisk {
    disk: Box<dyn Disk>,
    drafts: Vec<Draft>,
}

impl DraftedDisk {
    pub(crate) fn new(disk: Box<dyn Disk>) -> Self {
        Self { disk, drafts: Vec::new() }
    }

    /// Whether the disk takes a typical score list, so that a nearly full one is noticed too.
    pub(crate) fn has_room(&self, spare_key: &str) -> bool {
        let is_written = self.disk.set(spare_key, Some(&" ".repeat(2048))).is_ok();
        self.disk.set(spare_key, None).is_ok() && is_written
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.draft_of(key).map_or_else(|| self.disk.get(key), |draft| draft.text.clone())
    }

    pub(crate) fn is_on_disk(&self, key: &str) -> bool {
        self.disk.get(key).is_some()
    }

    /// The keys that start with `prefix` and hold a text, sorted.
    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.disk.keys();
        keys.retain(|key| self.draft_of(key).is_none());
        keys.extend(self.drafts.iter().filter(|draft| draft.text.is_some()).map(|draft| draft.key.clone()));
        // The keys are few, and the library's sort would add to every page's download.
        let mut sorted: Vec<String> = Vec::new();
        for key in keys.into_iter().filter(|key| key.starts_with(prefix)) {
            sorted.insert(sorted.partition_point(|earlier| *earlier < key), key);
        }
        sorted
    }

    fn draft_of(&self, key: &str) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.key == key)
    }

    /// Forgets drafts whose key another tab has written since, as committing them would destroy its data.
    pub(crate) fn drop_outdated_drafts(&mut self) {
        while let Some(outdated) = self.drafts.iter().find(|draft| self.disk.get(&draft.key) != draft.base) {
            let batch = outdated.batch.clone();
            self.drafts.retain(|draft| draft.batch != batch);
        }
    }

    /// Changes a key for this visit. [`Self::commit`] takes it to the disk.
    pub(crate) fn draft(&mut self, key: &str, text: Option<String>) {
        self.drafts.retain(|draft| draft.key != key);
        let base = self.disk.get(key);
        self.drafts.push(Draft { key: key.to_owned(), text, base, batch: key.to_owned() });
    }

    /// Writes the drafts of `first` and then of `keys`, or none of them. Returns whether it did.
    ///
    /// If it did not, the drafts of `keys` are from then on kept or forgotten together.
    pub(crate) fn commit(&mut self, first: &[&str], keys: &[&str]) -> bool {
        for draft in self.drafts.iter_mut().filter(|draft| keys.contains(&draft.key.as_str())) {
            draft.batch = keys.concat();
        }
        let keys = [first, keys].concat();
        let mut written = Vec::new();
        let is_kept = keys.iter().filter_map(|key| self.draft_of(key)).all(|draft| {
            self.disk.set(&draft.key, draft.text.as_deref()).map(|()| written.push(draft)).is_ok()
        });
        if is_kept {
            self.drafts.retain(|draft| !keys.contains(&draft.key.as_str()));
        } else {
            // Undone in reverse, the disk goes only through states that it had room for.
            for draft in written.into_iter().rev() {
                self.disk.set(&draft.key, draft.base.as_deref()).ok();
            }
        }
        is_kept
    }

    /// Removes a key at once.
    pub(crate) fn remove(&mut self, key: &str) {
        self.draft(key, None);
        self.commit(&[], &[key]);
    }
}
