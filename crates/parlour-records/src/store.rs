use serde_json::Value;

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

/// A player's stored data. It caches nothing that reached the disk, because other tabs write there too.
pub struct Store {
    disk: Box<dyn Disk>,
    /// What the disk refused, so that this visit still sees it. `None` is a refused removal.
    unkept: Vec<(String, Option<String>)>,
    /// Keys whose unreadable text could not be set aside, and so must not be overwritten.
    guarded: Vec<String>,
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
        Self { disk, unkept: Vec::new(), guarded: Vec::new(), troubles, reported: 0, own_save: None }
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
        match self.unkept.iter().find(|(unkept, _)| unkept == key) {
            Some((_, text)) => text.clone(),
            None => self.disk.get(key),
        }
    }

    pub(crate) fn set_aside_keys(&self) -> impl Iterator<Item = String> {
        self.disk.keys().into_iter().filter(|key| key.starts_with(SET_ASIDE))
    }

    /// Reads a value. What cannot be read is copied aside first, so every write must follow a read.
    pub(crate) fn read<F: Format>(&mut self, key: &str, format: &F) -> Option<F::Contents> {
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
        let aside = format!("{SET_ASIDE}{name}.{:08x}", CHECKSUM.checksum(text.as_bytes()));
        if self.disk.get(&aside).is_some() {
            return;
        }
        if self.disk.set(&aside, Some(text)).is_ok() {
            self.note(Trouble::SetAside);
        } else if !self.guarded.iter().any(|guarded| guarded == key) {
            self.guarded.push(key.to_owned());
            self.note(Trouble::NotKept);
        }
    }

    pub(crate) fn write(&mut self, key: &str, value: Option<&Value>) {
        self.write_text(key, value.map(Value::to_string));
    }

    pub(crate) fn write_text(&mut self, key: &str, text: Option<String>) {
        self.unkept.retain(|(unkept, _)| unkept != key);
        let is_guarded = self.guarded.iter().any(|guarded| guarded == key);
        if is_guarded || self.disk.set(key, text.as_deref()).is_err() {
            self.unkept.push((key.to_owned(), text));
            self.note(Trouble::NotKept);
        }
    }
}
