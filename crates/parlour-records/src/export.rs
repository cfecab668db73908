//! Everything that is stored, as one JSON file.

use serde_json::{Map, Value, json};

use crate::format::{Format, versioned};
use crate::key::{self, Key};
use crate::settings::SettingsKey;
use crate::storage::Storage;
use crate::{Settings, set_aside};

/// The largest backup that is read, in bytes.
pub const LARGEST_BACKUP: usize = 2 * 1024 * 1024;
pub(crate) const FORMAT: &str = "parlour-backup";
/// Each value costs a write when it is imported.
pub(crate) const MOST_VALUES: usize = 1000;

/// A backup that has been made.
pub struct Export {
    /// The file's contents.
    pub text: String,
    /// How many stored values did not fit in it.
    pub values_left_out: usize,
}

pub(crate) fn export(storage: &mut Storage) -> Export {
    let file = |data: &Map<String, Value>| versioned(json!({ "format": FORMAT, "data": data }));
    let mut values = stored_values(storage);
    let indented = format!("{:#}\n", file(&values));
    if indented.len() <= LARGEST_BACKUP && values.len() <= MOST_VALUES {
        return Export { text: indented, values_left_out: 0 };
    }
    // A backup that cannot be imported is of no use, so the spacing goes, and then what matters least.
    let (mut data, value_count) = (Map::new(), values.len());
    let mut bytes_left = LARGEST_BACKUP - format!("{}\n", file(&data)).len();
    for level in 0..=LEAST_IMPORTANT {
        values.retain(|name, value| {
            if importance(name) != level {
                return true;
            }
            let size = format!("{}:{value},", json!(name)).len();
            if size <= bytes_left && data.len() < MOST_VALUES {
                bytes_left -= size;
                data.insert(name.clone(), value.take());
            }
            false
        });
    }
    Export { text: format!("{}\n", file(&data)), values_left_out: value_count - data.len() }
}

const LEAST_IMPORTANT: u8 = 3;

/// From 0, for what goes into a backup first.
fn importance(name: &str) -> u8 {
    match Key::parse(name) {
        Some(Key::Settings | Key::List(_) | Key::Progress(_)) => 0,
        Some(Key::Saves(_)) => 1,
        Some(Key::Unknown) => 2,
        Some(Key::SetAside) | None => LEAST_IMPORTANT,
    }
}

pub(crate) fn stored_values(storage: &mut Storage) -> Map<String, Value> {
    let mut values = Map::new();
    values.insert(SettingsKey.key(), SettingsKey.write(&Settings::default()));
    // Reading the values may set texts aside, so the copies are listed afterwards.
    for prefix in [key::PREFIX, set_aside::PREFIX] {
        for name in storage.keys(prefix) {
            if let Some(value) = Key::parse(&name).and_then(|key| key.backup_value(storage, &name)) {
                values.insert(name, value);
            }
        }
    }
    values
}
