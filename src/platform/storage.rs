//! localStorage, which may be missing, blocked or full.

use parlour_app::Keeping;
use parlour_records::{Disk, Refused};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::element::window;
use super::{ignore_rejection, property};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

pub struct LocalDisk(Option<Storage>);

impl LocalDisk {
    pub fn open() -> Self {
        // A browser that agrees does not delete the storage when the disk runs short. In a Safari tab this changes
        // nothing: a week without a visit still deletes it. Firefox would put the question to the player.
        if !is_on_disk()
            && !is_firefox()
            && let Ok(answer) = persist()
        {
            ignore_rejection(&answer);
        }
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
        // Handing over one long string is much quicker than handing over each key.
        let joined = String::from(js_sys::Object::keys(storage).join("\0"));
        joined.split('\0').filter(|key| !key.is_empty()).map(str::to_owned).collect()
    }
}

/// Whether the pages see each other's data. From disk, Firefox gives each file its own storage, and
/// there is no way to ask.
pub fn is_shared() -> bool {
    !is_on_disk() || !is_firefox()
}

/// Every browser on an iPhone or iPad is Safari inside. There is no way to ask whether a browser deletes data.
pub fn keeping() -> Keeping {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_apple = ["iPhone", "iPad", "Macintosh"].iter().any(|device| agent.contains(device));
    let is_safari = is_apple && !agent.contains("Chrome/") && !is_firefox();
    match property(&navigator, "standalone").is_truthy() {
        _ if !is_safari || is_on_disk() => Keeping::Lasting,
        true => Keeping::Installed,
        false => Keeping::ForAWeek,
    }
}

fn is_on_disk() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "file:")
}

fn is_firefox() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
}
