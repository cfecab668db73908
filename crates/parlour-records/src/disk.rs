use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A write did not happen: storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Text under keys, which other tabs may change at any time. In a browser it is localStorage.
pub trait Disk {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Puts `text` under `key`, or removes the key.
    ///
    /// # Errors
    /// Storage is blocked or full, and the key is as it was.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;

    /// Every key, other programs' too.
    fn keys(&self) -> Vec<String>;
}

/// A disk in memory. Clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryDisk(Rc<RefCell<BTreeMap<String, String>>>);

impl Disk for MemoryDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => self.0.borrow_mut().insert(key.to_owned(), text.to_owned()),
            None => self.0.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
