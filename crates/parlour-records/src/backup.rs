//! Everything in one JSON file, and back by merging.

use serde_json::{Map, Value, json};

use crate::format::{Fault, Format, check_version, sealed, sealed_entries};
use crate::save::SaveFormat;
use crate::settings::{SETTINGS_KEY, SettingsFormat};
use crate::shelf::Shelf;
use crate::store::SET_ASIDE;
use crate::{Entry, GameId, List, Save, Settings, Slot, Store, json_file};

/// The largest backup that is read, in bytes.
pub const LARGEST_BACKUP: usize = 2 * 1024 * 1024;
/// Why a larger one is refused.
pub const TOO_LARGE: &str = "it is larger than the limit of 2 MB";
const FORMAT: &str = "parlour-backup";
/// Only texts that were set aside can be many, and each costs a write.
const MOST_VALUES: usize = 1000;

/// One stored value, read from a backup.
enum Part {
    Settings(Settings),
    List(List, Vec<Entry>),
    Save(GameId, Slot, Save),
    Shelf(GameId, Vec<Save>),
    SetAside(String, String),
}

impl Store {
    /// Everything that is stored, as the text of a backup.
    pub fn export(&mut self) -> String {
        let mut data = self.everything();
        // Unreadable text goes along only while it cannot push the backup past its own limit.
        let mut room = LARGEST_BACKUP / 8;
        for (key, text) in self.set_aside_texts() {
            if data.len() < MOST_VALUES
                && let Some(left) = room.checked_sub(format!("    {}: {text},\n", json!(key)).len())
            {
                room = left;
                data.insert(key, text);
            }
        }
        format!("{:#}\n", sealed(json!({ "format": FORMAT, "data": data })))
    }

    fn everything(&mut self) -> Map<String, Value> {
        let mut data = Map::new();
        let mut add = |key: String, value: Option<Value>| data.extend(value.map(|value| (key, value)));
        add(SETTINGS_KEY.to_owned(), Some(sealed(self.settings())));
        for list in List::all() {
            add(list.key(), self.read(&list.key(), &list).map(|entries| sealed_entries(&entries)));
        }
        for game in GameId::ALL {
            for slot in Slot::ALL {
                add(slot.key(game), self.load(game, slot).map(sealed));
            }
            let shelf = Shelf(game);
            add(shelf.key(), self.read(&shelf.key(), &shelf).map(|saves| sealed_entries(&saves)));
        }
        data
    }

    /// Merges a backup into what is stored. Returns whether that changed anything.
    ///
    /// # Errors
    /// The fault of a wrong file, as a clause. Nothing is changed.
    pub fn import(&mut self, file: &[u8]) -> Result<bool, String> {
        let parts = read_parts(file)?;
        let before = (self.everything(), self.set_aside_texts());
        for game in GameId::ALL {
            let mut saves = Vec::new();
            for part in &parts {
                match part {
                    Part::Save(of, slot, save) if *of == game => saves.push((Some(*slot), save)),
                    Part::Shelf(of, shelf) if *of == game => {
                        saves.extend(shelf.iter().map(|save| (None, save)))
                    }
                    _ => {}
                }
            }
            self.merge_saves(game, &saves);
        }
        for part in &parts {
            match part {
                Part::Settings(settings) => {
                    drop(self.change_settings(|current| current.clone_from(settings)))
                }
                Part::List(list, entries) => drop(self.merge(*list, entries)),
                _ => {}
            }
        }
        // Last, as it matters least on a disk that fills up.
        for part in parts {
            if let Part::SetAside(key, text) = part
                && self.text(&key).is_none()
            {
                self.draft(&key, Some(text));
                self.commit(&[&key]);
            }
        }
        Ok((self.everything(), self.set_aside_texts()) != before)
    }
}

fn read_parts(file: &[u8]) -> Result<Vec<Part>, String> {
    if file.len() > LARGEST_BACKUP {
        return Err(TOO_LARGE.to_owned());
    }
    let backup = json_file::read(file)?;
    if backup["format"] != FORMAT {
        return Err("it is not a Parlour backup".to_owned());
    }
    check_version(&backup).map_err(|fault| describe("the backup", fault))?;
    let data = backup["data"].as_object().ok_or("it has no “data”")?;
    if data.len() > MOST_VALUES {
        return Err(format!("it holds more than {MOST_VALUES} values"));
    }
    let read = |(key, value): (&String, &Value)| {
        let name: String = key.chars().take(60).collect();
        read_part(key, value).map_err(|fault| describe(&format!("“{name}”"), fault))
    };
    data.iter().map(read).collect()
}

fn read_part(key: &str, value: &Value) -> Result<Part, Fault> {
    if key == SETTINGS_KEY {
        return SettingsFormat.open(value).map(Part::Settings);
    }
    if let Some(list) = List::all().into_iter().find(|list| list.key() == key) {
        return Ok(Part::List(list, list.open(value)?));
    }
    for game in GameId::ALL {
        if let Some(slot) = Slot::ALL.into_iter().find(|slot| slot.key(game) == key) {
            return Ok(Part::Save(game, slot, SaveFormat(game).open(value)?));
        }
        if key == Shelf(game).key() {
            return Ok(Part::Shelf(game, Shelf(game).open(value)?));
        }
    }
    match value.as_str().filter(|_| key.starts_with(SET_ASIDE)) {
        Some(text) => Ok(Part::SetAside(key.to_owned(), text.to_owned())),
        None => Err(Fault::damaged("Parlour stores nothing under that name")),
    }
}

fn describe(subject: &str, fault: Fault) -> String {
    match fault {
        Fault::Later(version) => {
            format!("{subject} comes from a later version of Parlour (format {version})")
        }
        Fault::Damaged(cause) => {
            format!("{subject} is damaged: {}", cause.chars().take(160).collect::<String>())
        }
    }
}
