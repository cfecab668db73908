use serde_json::{Map, Value};

use crate::Disk;
use crate::format::{Fault, Format};

pub(crate) const SET_ASIDE: &str = "parlour.set-aside.";
const CHECKSUM: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

/// Something about storage that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full; what is written lasts for this visit only.
    NotKept,
    /// A stored value could not be read and was set aside.
    SetAside,
}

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

/// A player's stored data. It caches nothing that reached the disk, because other tabs write there too.
pub struct Store {
    disk: Box<dyn Disk>,
    /// What the disk refused, so that this visit still sees it.
    drafts: Vec<Draft>,
    /// Keys with unreadable text, each with the key of a copy that must reach the disk before it is overwritten.
    guards: Vec<(String, String)>,
    troubles: Vec<Trouble>,
    reported: usize,
    /// The last save written, which need not be replayed again to be trusted.
    pub(crate) own_save: Option<(String, String)>,
}

impl Store {
    /// Opens a store, and finds out at once whether anything will be kept.
    pub fn new(disk: impl Disk + 'static) -> Self {
        // As long as a typical score list, so that a nearly full disk is noticed too.
        let writable = disk.set("parlour.probe", Some(&" ".repeat(2048))).is_ok();
        let cleaned = disk.set("parlour.probe", None).is_ok();
        let troubles = if writable && cleaned { Vec::new() } else { vec![Trouble::NotKept] };
        let disk = Box::new(disk);
        Self { disk, drafts: Vec::new(), guards: Vec::new(), troubles, reported: 0, own_save: None }
    }

    /// The next trouble that the player has not been told of. Each kind comes once.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.reported)?;
        self.reported += 1;
        Some(trouble)
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.draft_of(key).map_or_else(|| self.disk.get(key), |draft| draft.text.clone())
    }

    fn draft_of(&self, key: &str) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.key == key)
    }

    /// What another tab has stored since outranks what this one could not, or a late write would destroy it.
    pub(crate) fn drop_overtaken_drafts(&mut self) {
        while let Some(overtaken) = self.drafts.iter().find(|draft| self.disk.get(&draft.key) != draft.base) {
            let batch = overtaken.batch.clone();
            self.drafts.retain(|draft| draft.batch != batch);
        }
    }

    /// The texts that were set aside, or would have been on a disk with room.
    pub(crate) fn set_aside_texts(&self) -> Map<String, Value> {
        let mut texts = Map::new();
        for key in self.disk.keys().into_iter().chain(self.drafts.iter().map(|draft| draft.key.clone())) {
            if key.starts_with(SET_ASIDE)
                && let Some(text) = self.text(&key)
            {
                texts.insert(key, text.into());
            }
        }
        texts
    }

    /// Reads a value. What cannot be read is copied aside first, so every write must follow a read.
    pub(crate) fn read<F: Format>(&mut self, key: &str, format: &F) -> Option<F::Contents> {
        self.drop_overtaken_drafts();
        let text = self.text(key)?;
        match serde_json::from_str(&text).map_err(Fault::damaged).and_then(|value| format.open(&value)) {
            Ok(contents) => Some(contents),
            Err(fault) => {
                self.set_aside(key, &text);
                if matches!(fault, Fault::Later(_)) { None } else { format.salvage(&text) }
            }
        }
    }

    /// The copy is named after its contents: reading twice makes one copy, and none overwrites another.
    fn set_aside(&mut self, key: &str, text: &str) {
        let name = key.trim_start_matches("parlour.");
        let mut aside = format!("{SET_ASIDE}{name}.{:08x}", CHECKSUM.checksum(text.as_bytes()));
        while self.text(&aside).is_some_and(|other| other != text) {
            aside.push('+');
        }
        if self.disk.get(&aside).is_some() {
            return;
        }
        self.guards.retain(|(guarded, _)| guarded != key);
        self.draft(&aside, Some(text.to_owned()));
        if self.commit(&[&aside]) {
            self.note(Trouble::SetAside);
        } else {
            self.guards.push((key.to_owned(), aside));
        }
    }

    pub(crate) fn write(&mut self, key: &str, value: Option<&Value>) {
        self.draft(key, value.map(Value::to_string));
        self.commit(&[key]);
    }

    /// Changes a key for this visit. [`Self::commit`] takes it to the disk.
    pub(crate) fn draft(&mut self, key: &str, text: Option<String>) {
        self.drafts.retain(|draft| draft.key != key);
        self.drafts.push(Draft {
            key: key.to_owned(),
            text,
            base: self.disk.get(key),
            batch: key.to_owned(),
        });
    }

    /// Writes the drafts of all these keys, or none of them. Returns whether it did.
    pub(crate) fn commit(&mut self, keys: &[&str]) -> bool {
        for draft in self.drafts.iter_mut().filter(|draft| keys.contains(&draft.key.as_str())) {
            draft.batch = keys.concat();
        }
        let copies = self.guards.iter().filter(|(guarded, _)| keys.contains(&guarded.as_str()));
        let keys: Vec<&str> = copies.map(|(_, aside)| aside.as_str()).chain(keys.iter().copied()).collect();
        let mut written = Vec::new();
        let is_kept = keys.iter().filter_map(|key| self.draft_of(key)).all(|draft| {
            self.disk.set(&draft.key, draft.text.as_deref()).map(|()| written.push(draft)).is_ok()
        });
        if is_kept {
            self.drafts.retain(|draft| !keys.contains(&draft.key.as_str()));
        } else {
            // Backwards, the disk goes only through states that it had room for.
            for draft in written.into_iter().rev() {
                self.disk.set(&draft.key, draft.base.as_deref()).ok();
            }
            self.note(Trouble::NotKept);
        }
        is_kept
    }
}
