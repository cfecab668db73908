//! Checks a whole backup before anything of it is stored.

use serde_json::Value;

use super::{BackupError, FORMAT, LARGEST_BACKUP};
use crate::contents::Contents;
use crate::keys::{self, Format};
use crate::record::{self, Fault, VERSION};
use crate::version_one::{self, OldData};
use crate::{GameRecord, Profile};

/// Whole numbers up to here are exact as floating point.
const EXACT: f64 = (1u64 << 53) as f64;

/// A file that has been read and found sound.
#[derive(Clone)]
pub struct Backup {
    pub(super) contents: Contents,
    /// Texts that had been set aside, by their keys.
    pub(super) copies: Vec<(String, String)>,
}

impl Backup {
    /// # Errors
    /// The file is wrong.
    pub fn read(file: &str) -> Result<Self, BackupError> {
        read(file)
    }
}

fn read(file: &str) -> Result<Backup, BackupError> {
    let json = parse(file)?;
    let damaged = |field: &str| BackupError::DamagedFile { field: field.to_owned() };
    let is_current = json["version"] != 1;
    let mut games = Vec::new();
    if is_current {
        record::require_version(&json, VERSION).map_err(BackupError::in_file)?;
        // Version 1 wrote this character as it is, so there it may be part of a name.
        if file.contains(char::REPLACEMENT_CHARACTER) {
            return Err(BackupError::NotText);
        }
        let read = |(index, game)| record::read_part(game).map_err(|fault| fault.in_entry(index));
        let listed = json["games"].as_array().ok_or_else(|| damaged("games"))?.iter().enumerate();
        let listed: Result<Vec<GameRecord>, Fault> = listed.map(read).collect();
        games = listed.map_err(|fault| BackupError::in_value("games", fault))?;
    }
    let (mut contents, mut old, mut copies) =
        (Contents { games, ..Contents::default() }, OldData::default(), Vec::new());
    for (key, value) in json["data"].as_object().ok_or_else(|| damaged("data"))? {
        let text = || value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let added = match Format::of_key(key).filter(|_| !key.starts_with(keys::ARCHIVE)) {
            _ if !key.starts_with(keys::PREFIX) => return Err(BackupError::foreign_key(key)),
            _ if key.starts_with(keys::SET_ASIDE) => {
                copies.push((key.clone(), text()));
                continue;
            }
            _ if version_one::has_key(key) => old.add(key, value),
            _ if value.is_string() => Err(Fault::Later(VERSION + 1)),
            _ if key == keys::PLAYERS => record::read(value)
                .map(|table: crate::table::Rows<Profile>| contents.profiles = table.entries),
            Some(format) => {
                (format.check)(key, value).map(|()| contents.values.push((key.clone(), value.clone())))
            }
            None => add_other(&mut contents, key, value),
        };
        match added {
            Ok(()) => {}
            Err(Fault::Later(_)) => contents.unusable.push((key.clone(), text())),
            Err(fault) => return Err(BackupError::in_value(key, fault)),
        }
    }
    old.add_to_backup(&mut contents);
    Ok(Backup { contents, copies })
}

/// A backup made by an older copy of Parlour, which shares storage with this release, has this release's
/// games under their storage keys.
fn add_other(contents: &mut Contents, key: &str, value: &Value) -> Result<(), Fault> {
    match key {
        keys::THIS_DEVICE => {}
        keys::SETTINGS => contents.settings = Some(record::read(value)?),
        _ if key.starts_with(keys::GAMES) => contents.games.push(record::read(value)?),
        _ if key.starts_with(keys::ARCHIVE) => {
            contents.games.extend(record::read::<crate::table::Rows<GameRecord>>(value)?.entries)
        }
        _ => return Err(Fault::Later(VERSION + 1)),
    }
    Ok(())
}

fn parse(file: &str) -> Result<Value, BackupError> {
    if file.len() > LARGEST_BACKUP {
        return Err(BackupError::TooLarge);
    }
    let text = file.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
    if text.trim().is_empty() {
        return Err(BackupError::Empty);
    }
    let mut json: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => BackupError::CutShort,
        false if text.contains([char::REPLACEMENT_CHARACTER, '\0']) => BackupError::NotText,
        false => BackupError::NotJson { line: error.line() as u32, column: error.column() as u32 },
    })?;
    restore_whole_numbers(&mut json);
    if json["format"] == FORMAT { Ok(json) } else { Err(BackupError::NotBackup) }
}

/// Tools that hold every number as floating point write `1.0` and `1.7981568E+12`.
fn restore_whole_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_whole_numbers),
        Value::Object(fields) => fields.values_mut().for_each(restore_whole_numbers),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < EXACT)
            {
                *value = (whole as i64).into();
            }
        }
    }
}
