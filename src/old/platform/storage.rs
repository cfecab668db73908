//! localStorage, which may be missing, blocked or full.

use parlour_records::{Disk, Refused};
use web_sys::Storage;

use super::address::is_on_disk;
use super::dom::window;

pub struct LocalDisk(Option<Storage>);

impl LocalDisk {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Disk for LocalDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let storage = self.0.as_ref().ok_or(Refused)?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).map_err(|_| Refused)
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

/// Whether the pages see each other's data. From disk, Firefox gives each file its own storage, and
/// there is no way to ask.
pub fn is_shared() -> bool {
    !is_on_disk() || !window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
}
