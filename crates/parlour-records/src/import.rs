//! Checks a whole backup, and then merges it into what is stored.

use serde_json::{Map, Value};

use crate::export::{FORMAT, MOST_VALUES, stored_values};
use crate::format::{Fault, Format, check_version};
use crate::key::{self, Key, unknown_value};
use crate::progress::{self, ProgressKey, ProgressSet};
use crate::saving::{self, SaveValue};
use crate::settings::{self, LANGUAGE_CHOICE, SettingsKey};
use crate::storage::Storage;
use crate::{BackupError, Entry, GameId, LARGEST_BACKUP, List, Settings, json_file, list};

/// A later version of a known value waits under this prefix, as older releases cannot read it in place.
const LATER_PREFIX: &str = "parlour.later.";

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Whether anything differs from before.
    pub changed: bool,
    /// False if storage refused some of it, which then lasts for this visit only.
    pub is_kept: bool,
    /// How many unfinished games found no room.
    pub games_left_out: u32,
    /// How many values come from a later release. They are kept, but not used.
    pub later_parts: u32,
    /// Whether the backup's settings replaced different ones.
    pub settings_replaced: bool,
}

/// A backup's values, read and checked. A `&Value` beside one is its JSON, for the unknown fields.
#[derive(Default)]
struct Backup<'a> {
    settings: Option<(Settings, &'a Value)>,
    lists: Vec<(List, Vec<Entry>, &'a Value)>,
    progress: Vec<(ProgressKey, ProgressSet, &'a Value)>,
    saves: Vec<SaveValue>,
    later_parts: Vec<KeyedText>,
    set_aside: Vec<KeyedText>,
}

struct KeyedText {
    key: String,
    text: String,
}

impl KeyedText {
    fn new(key: &str, value: &Value) -> Self {
        Self { key: key.to_owned(), text: value.as_str().map_or_else(|| value.to_string(), str::to_owned) }
    }
}

impl<'a> Backup<'a> {
    fn read(data: &'a Map<String, Value>) -> Result<Self, BackupError> {
        let mut backup = Self::default();
        for (name, value) in data {
            let key = Key::parse(name).ok_or_else(|| BackupError::foreign_key(name))?;
            match backup.add(key, name, value) {
                Ok(()) => {}
                Err(Fault::Later(version)) => {
                    let later_key = format!("{LATER_PREFIX}{}.{version}", &name[key::PREFIX.len()..]);
                    backup.later_parts.push(KeyedText::new(&later_key, value));
                }
                Err(fault) => return Err(BackupError::in_value(name, fault)),
            }
        }
        Ok(backup)
    }

    fn add(&mut self, key: Key, name: &str, value: &'a Value) -> Result<(), Fault> {
        match key {
            Key::Settings => self.settings = Some((SettingsKey.open(value)?, value)),
            Key::List(list) => self.lists.push((list, list.open(value)?, value)),
            Key::Saves(key) => {
                self.saves.push(SaveValue { key, saves: key.open(value)?, json: value.clone() })
            }
            Key::Progress(key) => self.progress.push((key.clone(), key.open(value)?, value)),
            Key::SetAside => self.set_aside.push(KeyedText::new(name, value)),
            Key::Unknown => self.later_parts.push(KeyedText::new(name, value)),
        }
        Ok(())
    }

    fn merge_into(mut self, storage: &mut Storage) -> Imported {
        let (values_before, settings_before) = (stored_values(storage), settings::read(storage));
        // Each key is committed even if nothing changed, as an earlier import may have left it unwritten.
        let mut is_kept = true;
        let mut games_left_out = 0;
        for game in GameId::ALL {
            let values: Vec<SaveValue> = self.saves.extract_if(.., |value| value.key.game == game).collect();
            if !values.is_empty() {
                games_left_out += saving::import(storage, game, &values);
                is_kept &= saving::commit(storage, game);
            }
        }
        if let Some((settings, value)) = &self.settings {
            storage.update(&SettingsKey, &settings_before, settings, Some(value));
            is_kept &= storage.commit(&[&SettingsKey.key()]);
            // Merged as other progress is, the later choice would win, and not the backup's.
            let language = ProgressKey::of(LANGUAGE_CHOICE);
            let choice = self.progress.extract_if(.., |(key, ..)| *key == language).next();
            progress::replace(storage, &language, choice.map(|(_, set, value)| (set, value)));
            is_kept &= storage.commit(&[&language.key()]);
        }
        for (list, entries, value) in &self.lists {
            list::merge(storage, *list, entries, Some(value));
            is_kept &= storage.commit(&[&list.key()]);
        }
        for (key, set, value) in self.progress {
            progress::import(storage, &key, set, value);
            is_kept &= storage.commit(&[&key.key()]);
        }
        for part in &self.later_parts {
            is_kept &= keep_later_part(storage, part);
        }
        // Last, as they matter least on a disk that fills up.
        for KeyedText { key, text } in &self.set_aside {
            storage.draft_copy(key, text);
            is_kept &= storage.commit(&[key]);
        }
        Imported {
            changed: stored_values(storage) != values_before,
            is_kept,
            games_left_out: games_left_out as u32,
            later_parts: self.later_parts.len() as u32,
            settings_replaced: settings::read(storage) != settings_before,
        }
    }
}

/// Two different values of unknown meaning cannot be merged, so the one here stays and the other is set aside.
fn keep_later_part(storage: &mut Storage, KeyedText { key, text }: &KeyedText) -> bool {
    match storage.text(key) {
        None => storage.draft(key, Some(text.clone())),
        Some(here) if unknown_value(here.clone()) == unknown_value(text.clone()) => {}
        Some(_) => {
            let copy = storage.copy_key(key, text);
            storage.draft_copy(&copy, text);
            return storage.text(&copy).is_some() && storage.commit(&[&copy]);
        }
    }
    storage.commit(&[key])
}

pub(crate) fn import(storage: &mut Storage, file: &[u8]) -> Result<Imported, BackupError> {
    if file.len() > LARGEST_BACKUP {
        return Err(BackupError::TooLarge);
    }
    let json = json_file::read(file)?;
    if json["format"] != FORMAT {
        return Err(BackupError::NotBackup);
    }
    check_version(&json).map_err(BackupError::in_file)?;
    let data =
        json["data"].as_object().ok_or_else(|| BackupError::DamagedFile { field: "data".to_owned() })?;
    if data.len() > MOST_VALUES {
        return Err(BackupError::TooManyValues { limit: MOST_VALUES as u32 });
    }
    Ok(Backup::read(data)?.merge_into(storage))
}
