//! Everything in one JSON file, and back by merging.

use serde_json::{Map, Value, json};

use crate::format::{Fault, Format, check_version, sealed, sealed_entries};
use crate::save::SaveFormat;
use crate::settings::{SETTINGS_KEY, SettingsFormat};
use crate::shelf::Shelf;
use crate::store::SET_ASIDE;
use crate::{Entry, GameId, List, Save, Settings, Slot, Stage, Store};

/// The largest backup that is read, in bytes.
pub const LARGEST_BACKUP: usize = 2 * 1024 * 1024;
/// Why a larger one is refused.
pub const TOO_LARGE: &str = "it is larger than the limit of 2 MB";
const FORMAT: &str = "parlour-backup";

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
        format!("{:#}\n", sealed(json!({ "format": FORMAT, "data": self.everything() })))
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
        // Unreadable text goes along only while it cannot push the backup past its own limit.
        let mut room = LARGEST_BACKUP / 4;
        for key in self.set_aside_keys() {
            let text = Value::from(self.text(&key));
            if let Some(left) = room.checked_sub(text.to_string().len()) {
                room = left;
                add(key, Some(text));
            }
        }
        data
    }

    /// Merges a backup into what is stored. Returns whether that changed anything.
    ///
    /// # Errors
    /// The fault of a wrong file, as a clause. Nothing is changed.
    pub fn import(&mut self, file: &[u8]) -> Result<bool, String> {
        let parts = read_parts(file)?;
        let before = self.everything();
        for part in parts {
            match part {
                Part::Settings(settings) => drop(self.change_settings(|current| *current = settings)),
                Part::List(list, entries) => drop(self.merge(list, &entries)),
                Part::Save(game, slot, save) => self.import_save(game, Some(slot), save),
                Part::Shelf(game, saves) => {
                    saves.into_iter().for_each(|save| self.import_save(game, None, save))
                }
                Part::SetAside(key, text) if self.text(&key).is_none() => self.write_text(&key, Some(text)),
                Part::SetAside(..) => {}
            }
        }
        Ok(self.everything() != before)
    }

    /// A game in progress keeps its slot, unless the backup has a later state of that same game.
    fn import_save(&mut self, game: GameId, wanted: Option<Slot>, save: Save) {
        for slot in Slot::ALL {
            if let Some(same) = self.load(game, slot).filter(|here| here.id == save.id) {
                if same.saved_at < save.saved_at {
                    self.save(game, slot, &save);
                }
                return;
            }
        }
        let is_shelved = self.shelf(game).iter().any(|shelved| shelved.id == save.id);
        let gives_way = |here: Save| here.stage != Stage::Underway && save.stage == Stage::Underway;
        match wanted.filter(|&slot| !is_shelved && self.load(game, slot).is_none_or(gives_way)) {
            Some(slot) => self.save(game, slot, &save),
            None => self.change_shelf(game, Some(save), ""),
        }
    }
}

fn read_parts(file: &[u8]) -> Result<Vec<Part>, String> {
    if file.len() > LARGEST_BACKUP {
        return Err(TOO_LARGE.to_owned());
    }
    let text = decode(file).ok_or("it is not a text file")?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    if text.trim().is_empty() {
        return Err("it is empty".to_owned());
    }
    let backup: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => "it is cut short: the JSON ends too early".to_owned(),
        false => format!("it is not valid JSON ({error})"),
    })?;
    if backup["format"] != FORMAT {
        return Err("it is not a Parlour backup".to_owned());
    }
    check_version(&backup).map_err(|fault| describe("the backup", fault))?;
    let data = backup["data"].as_object().ok_or("it has no “data”")?;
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

/// JSON starts with an ASCII character, so its first bytes tell UTF-16 even without a byte-order mark.
fn decode(file: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(file.to_vec()).ok(),
    };
    String::from_utf16(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}
