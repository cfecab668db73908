//! The only code that knows version 1. It turns that version's values into today's records, from storage and
//! from backups alike, and they are then merged as any import is.

mod friends;
mod games;
mod lists;
mod progress;

use serde_json::{Value, json};

use self::games::OldGames;
use crate::contents::Contents;
use crate::record::{self, Fault, Record, sound_objects};
use crate::storage::Storage;
use crate::{GameId, Player, Settings, keys, players, set_aside};

/// What follows `parlour.` in its keys, up to the next dot. The settings come first, since they are the only
/// value that does harm if an interrupted migration takes it a second time.
const KINDS: [&str; 10] = [
    "settings",
    "scores",
    "attempts",
    "days",
    "progress",
    "save",
    "variant",
    "shelf",
    "extra-shelf",
    "previous",
];

pub(crate) fn has_key(key: &str) -> bool {
    KINDS.contains(&split(key).0)
}

/// `parlour.save.hi-q.linked` is of the kind `save`, and is named `hi-q.linked`.
fn split(key: &str) -> (&str, &str) {
    let rest = key.strip_prefix(keys::PREFIX).unwrap_or_default();
    rest.split_once('.').unwrap_or((rest, ""))
}

/// Moves all that version 1 has in storage to today's keys. Its own keys go only once the disk has taken
/// everything, so whatever interrupts this, the next visit finishes it.
pub(crate) fn migrate(storage: &mut Storage) {
    let mut old_keys = storage.keys(keys::PREFIX);
    old_keys.retain(|key| has_key(key));
    if !old_keys.is_empty() {
        parlour_extras::run(|| migrate_keys(storage, old_keys));
    }
}

fn migrate_keys(storage: &mut Storage, old_keys: Vec<String>) {
    // The first release made copies without limit, and may have filled the disk with them.
    set_aside::trim(storage, None);
    let (mut old, mut migrated) = (OldData::default(), Vec::new());
    for key in old_keys {
        let Some(text) = storage.text(&key) else { continue };
        match old.add(&key, &record::parse(&text)) {
            Ok(()) => {}
            Err(Fault::Later(_)) => {
                storage.leave_to_later_release(&key);
                continue;
            }
            Err(_) => old.salvage(&key, text.clone()),
        }
        migrated.push((key, text));
    }
    // A migration that a full disk has refused comes again on each visit, and must not undo what was chosen since.
    let (current, checksum) =
        (storage.read::<Settings>(keys::SETTINGS).unwrap_or_default(), old.settings_checksum());
    let settings = if current.migrated == Some(checksum) { current } else { old.settings_over(current) };
    let mut contents = Contents { settings: Some(settings), ..Contents::default() };
    old.add_records(&mut contents);
    // An older copy of Parlour may write more data after the first player has been removed.
    contents.renumber(&[(Player::FIRST, players::all(storage)[0].id)]);
    let expected: Vec<String> = contents.values.iter().map(|(key, _)| key.clone()).collect();
    contents.merge_into(storage);

    if storage.is_all_saved() && expected.iter().all(|key| storage.text(key).is_some()) {
        note_migrated_settings(storage, None);
        crate::sort_by_key(&mut migrated, |(key, _)| KINDS.iter().position(|&kind| kind == split(key).0));
        for (key, text) in migrated {
            // An old page that is still open may have written more in the meantime.
            if storage.text(&key) == Some(text) {
                storage.put(&key, None);
            }
        }
    } else {
        note_migrated_settings(storage, Some(checksum));
    }
}

fn note_migrated_settings(storage: &mut Storage, migrated: Option<u32>) {
    if let Some(settings) = storage.read::<Settings>(keys::SETTINGS).filter(|now| now.migrated != migrated) {
        storage.write(keys::SETTINGS, &Settings { migrated, ..settings });
    }
}

/// Version 1's values, as they are read one by one.
#[derive(Default)]
pub(crate) struct OldData {
    settings: Option<Settings>,
    /// It was stored apart from the other settings. The inner `None` follows the browser.
    language: Option<Option<String>>,
    games: OldGames,
    contents: Contents,
}

impl OldData {
    /// A value with a fault adds nothing.
    pub fn add(&mut self, key: &str, value: &Value) -> Result<(), Fault> {
        record::require_version(value, 1)?;
        let (kind, name) = split(key);
        let game = GameId::from_slug(name.trim_end_matches(".linked"));
        let is_known = match (kind, game) {
            ("settings", _) => {
                self.settings = Some(record::read_part(value)?);
                true
            }
            ("scores", _) => lists::add_top_ten(&mut self.contents, name, value)?,
            ("attempts", _) => lists::add_attempts(&mut self.contents, name, value)?,
            ("days", Some(game)) => lists::add_days(&mut self.contents, game, value).map(|()| true)?,
            ("progress", _) if name == "language" => {
                self.language = Some(value["entries"][0]["data"].as_str().map(str::to_owned));
                true
            }
            ("progress", _) => progress::add(&mut self.contents, name, value)?,
            ("shelf" | "extra-shelf", Some(game)) => self.games.add_shelf(game, value).map(|()| true)?,
            (_, Some(game)) => {
                let is_own = kind != "previous" && name == game.slug();
                self.games.add(game, value, is_own).map(|()| true)?
            }
            (_, None) => false,
        };
        if !is_known {
            self.contents.unusable.push((key.to_owned(), value.to_string()));
        }
        Ok(())
    }

    /// Takes the sound parts of a damaged text, and has the whole of it set aside.
    fn salvage(&mut self, key: &str, text: String) {
        if split(key).0 == "settings" {
            self.settings = Settings::salvage(&text);
        }
        let with_entries = |entries: &[Value]| json!({ "version": 1, "entries": entries });
        let is_sound = |entry: &Value| {
            let mut trial = Self::default();
            entry.get("id").is_some()
                && trial.add(key, &with_entries(std::slice::from_ref(entry))).is_ok()
                && trial.contents.unusable.is_empty()
        };
        let entries = sound_objects(&text, is_sound);
        if !entries.is_empty() && split(key).0 != "settings" {
            self.add(key, &with_entries(&entries)).ok();
        }
        self.contents.unusable.push((key.to_owned(), text));
    }

    fn settings_checksum(&self) -> u32 {
        let settings = record::write_part(&self.settings_over(Settings::default()));
        set_aside::CHECKSUM.checksum(settings.to_string().as_bytes())
    }

    /// An older copy of Parlour that is used after the migration starts from the defaults again. So only what
    /// differs from the defaults was chosen there.
    fn settings_over(&self, current: Settings) -> Settings {
        let defaults = record::write_part(&Settings::default());
        let mut merged = record::write_part(&current);
        if let Some(Value::Object(old)) = self.settings.as_ref().map(record::write_part) {
            old.into_iter()
                .filter(|(name, value)| defaults[name] != *value)
                .for_each(|(name, value)| merged[name] = value);
        }
        let merged: Settings = record::read_part(&merged).unwrap_or(current);
        Settings { language: self.language.clone().unwrap_or(merged.language), ..merged }
    }

    /// A backup's settings replace all of those that are here, the language included.
    pub fn add_to_backup(self, contents: &mut Contents) {
        if self.settings.is_some() || self.language.is_some() {
            contents.settings = Some(self.settings_over(contents.settings.take().unwrap_or_default()));
        }
        self.add_records(contents);
    }

    fn add_records(self, contents: &mut Contents) {
        self.games.add_to(contents);
        contents.games.extend(self.contents.games);
        contents.values.extend(self.contents.values);
        contents.unusable.extend(self.contents.unusable);
    }
}

/// Reads each of a value's `entries`, and names the first that is wrong.
fn read_entries<T>(value: &Value, read: impl Fn(&Value) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    let entries = value["entries"].as_array().ok_or_else(|| Fault::field("entries"))?.iter().enumerate();
    entries.map(|(index, entry)| read(entry).map_err(|fault| fault.in_entry(index))).collect()
}

/// The record, unless it holds what none can.
fn checked<R: Record>(record: R) -> Result<R, Fault> {
    record.check().map(|()| record)
}
