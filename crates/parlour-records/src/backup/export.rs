use serde_json::Value;

use super::FORMAT;
use crate::keys::{self, Format};
use crate::record::{self, VERSION};
use crate::storage::Storage;
use crate::{Settings, games, players, version_one};

/// Each game and each value has a line.
pub(crate) fn export(storage: &mut Storage) -> String {
    // Whatever is left of a removed player must not go into the backup.
    players::clear_after_removed(storage, |_| true);
    let games: Vec<String> =
        games::all(storage).iter().map(|game| record::write_part(game).to_string()).collect();
    let line = |(key, value): (String, Value)| format!("{}: {value}", Value::from(key));
    let values: Vec<String> = values(storage).into_iter().map(line).collect();
    let (values, games) = (values.join(",\n"), games.join(",\n"));
    let file = format!(
        "{{\"format\": \"{FORMAT}\", \"version\": {VERSION},\n\"data\": {{\n{values}\n}},\n\"games\": [\n{games}\n]}}\n"
    );
    // The character is escaped, because an import would take it for a sign that the file is in another encoding.
    file.replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
}

fn values(storage: &mut Storage) -> Vec<(String, Value)> {
    let settings = Settings { migrated: None, ..storage.read(keys::SETTINGS).unwrap_or_default() };
    let mut values = vec![(keys::SETTINGS.to_owned(), record::write(&settings))];
    let mut of_later_releases = Vec::new();
    for key in storage.keys(keys::PREFIX).into_iter().filter(|key| key != keys::THIS_DEVICE) {
        let format = Format::of_key(&key).filter(|_| !key.starts_with(keys::ARCHIVE));
        // A value under the wrong key would make an import refuse the whole file, so it travels as text.
        let read =
            |format: Format| (format.read)(storage, &key).filter(|value| (format.check)(&key, value).is_ok());
        if let Some(value) = format.and_then(read) {
            values.push((key, value));
        } else if !version_one::has_key(&key) && !key.starts_with(keys::SET_ASIDE) {
            of_later_releases.extend(later_value(storage, &key).map(|value| (key, value)));
        }
    }
    values.retain(|(key, _)| of_later_releases.iter().all(|(later, _)| later != key));
    values.extend(of_later_releases);
    // Reading may have set texts aside, so the copies are listed last.
    for key in storage.keys(keys::SET_ASIDE) {
        values.extend(storage.text(&key).map(|text| (key, Value::from(text))));
    }
    values
}

/// A later release's value travels as text, which that release can read and no other will try to.
fn later_value(storage: &mut Storage, key: &str) -> Option<Value> {
    let text = storage.text(key)?;
    let is_known = key == keys::SETTINGS || key.starts_with(keys::GAMES) || key.starts_with(keys::ARCHIVE);
    let is_later =
        matches!(record::require_version(&record::parse(&text), VERSION), Err(record::Fault::Later(_)));
    (is_later || !is_known && key != keys::PROBE).then(|| text.into())
}
