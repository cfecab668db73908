//! What each storage key holds, for the code that handles all of them.

use serde_json::Value;

use crate::format::{Format, is_shallow};
use crate::json_file::restore_whole_numbers;
use crate::progress::ProgressKey;
use crate::save_key::SaveKey;
use crate::settings::SettingsKey;
use crate::storage::{PROBE_KEY, Storage};
use crate::{GameId, List, set_aside};

/// Every release's keys start with this.
pub(crate) const PREFIX: &str = "parlour.";

pub(crate) enum Key {
    Settings,
    List(List),
    Saves(SaveKey),
    Progress(ProgressKey),
    SetAside,
    /// A later release's key.
    Unknown,
}

impl Key {
    /// `None` if Parlour keeps nothing under that name.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        if !name.starts_with(PREFIX) || name == PROBE_KEY {
            return None;
        }
        let mut save_keys = GameId::ALL.into_iter().flat_map(SaveKey::all);
        Some(if name == SettingsKey.key() {
            Self::Settings
        } else if name.starts_with(set_aside::PREFIX) {
            Self::SetAside
        } else if let Some(key) = ProgressKey::parse(name) {
            Self::Progress(key)
        } else if let Some(list) = List::all().into_iter().find(|list| list.key() == name) {
            Self::List(list)
        } else {
            save_keys.find(|key| key.key() == name).map_or(Self::Unknown, Self::Saves)
        })
    }

    /// The sound parts of what is stored under this key, whose name is `name`, as a backup holds them.
    pub(crate) fn backup_value(&self, storage: &mut Storage, name: &str) -> Option<Value> {
        match self {
            Self::Settings => sound_value(storage, &SettingsKey),
            Self::List(list) => sound_value(storage, list),
            Self::Saves(key) => sound_value(storage, key),
            Self::Progress(key) => sound_value(storage, key),
            Self::SetAside => storage.text(name).map(Value::String),
            Self::Unknown => storage.text(name).map(unknown_value),
        }
    }

    pub(crate) fn repair(&self, storage: &mut Storage) {
        match self {
            Self::Settings => storage.repair(&SettingsKey),
            Self::List(list) => storage.repair(list),
            Self::Saves(key) => storage.repair(key),
            Self::Progress(key) => storage.repair(key),
            Self::SetAside | Self::Unknown => {}
        }
    }
}

fn sound_value<F: Format>(storage: &mut Storage, format: &F) -> Option<Value> {
    let contents = storage.read(format)?;
    Some(format.write_keeping(&contents, storage.json(&format.key()).as_ref().as_slice()))
}

/// An unknown key's text as a backup holds it: an object as JSON, and anything else as a string.
pub(crate) fn unknown_value(text: String) -> Value {
    match serde_json::from_str(&text) {
        Ok(mut value @ Value::Object(_)) if is_shallow(&value) => {
            restore_whole_numbers(&mut value);
            value
        }
        _ => Value::String(text),
    }
}
