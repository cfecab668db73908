//! Files that have been through other programs, and wrong ones.

use parlour_records::{BackupError, LARGEST_BACKUP, List};
use serde_json::{Value, json};

use crate::support::*;

const OLD_BACKUP: &str = include_str!("fixtures/backup-v1.json");

fn edited(backup: &str, path: &str, value: Value) -> String {
    let mut backup = parsed(backup);
    *backup.pointer_mut(path).unwrap() = value;
    backup.to_string()
}

/// JSON with its keys reversed, its numbers as `number` writes them, and only ASCII.
fn rewritten(value: &Value, number: fn(f64) -> String) -> String {
    let joined = |parts: Vec<String>| parts.join(" ,\r\n\t");
    match value {
        Value::Number(value) => number(value.as_f64().unwrap()),
        Value::String(text) => {
            format!("\"{}\"", text.encode_utf16().map(|unit| format!("\\u{unit:04X}")).collect::<String>())
        }
        Value::Array(items) => {
            format!("[{}]", joined(items.iter().map(|item| rewritten(item, number)).collect()))
        }
        Value::Object(fields) => {
            let fields =
                fields.iter().rev().map(|(key, field)| format!("{key:?}:  {}", rewritten(field, number)));
            format!("{{{}}}", joined(fields.collect()))
        }
        other => other.to_string(),
    }
}

#[test]
fn a_file_that_went_through_an_editor_or_windows_imports_the_same() {
    let value: Value = serde_json::from_str(BACKUP).unwrap();
    for text in [
        BACKUP.replace('\n', "\r\n"),
        format!("\n {value}\n\n\u{1A}"),
        rewritten(&value, |number| format!("{number:.1}")),
        rewritten(&value, |number| format!("{number:E}").replace('E', "E+")),
    ] {
        for text in [format!("\u{FEFF}{text}"), text] {
            let disk = TestDisk::default();
            assert_eq!(disk.open().import(&text).map(|done| done.changed), Ok(true));
            assert_eq!(disk.contents(), rows(STORED));
        }
    }
}

fn refusal(file: &str) -> BackupError {
    let disk = TestDisk::default();
    let mut store = disk.open();
    let before = store.export();
    let fault = store.import(file).unwrap_err();
    assert_eq!((disk.writes(), store.export()), (0, before), "{fault:?}");
    fault
}

#[test]
fn a_wrong_file_names_its_fault_and_changes_nothing() {
    let damaged = |field: &str| BackupError::DamagedFile { field: field.to_owned() };
    for (file, fault) in [
        (" \r\n", BackupError::Empty),
        ("\u{FFFD}PNG\r\n", BackupError::NotText),
        (&BACKUP.replace('ë', "\u{FFFD}"), BackupError::NotText),
        ("{\n\"a\" 1}", BackupError::NotJson { line: 2, column: 5 }),
        (&"[".repeat(5000), BackupError::NotJson { line: 1, column: 128 }),
        (&BACKUP[..BACKUP.find("Zoë").unwrap()], BackupError::CutShort),
        (&" ".repeat(LARGEST_BACKUP + 1), BackupError::TooLarge),
        ("[1]", BackupError::NotBackup),
        (&edited(BACKUP, "/version", json!(3)), BackupError::Later { version: 3 }),
        (&edited(BACKUP, "/version", json!("one")), damaged("version")),
        (&edited(BACKUP, "/data", json!([])), damaged("data")),
        (&edited(BACKUP, "/games", json!({})), damaged("games")),
        (&edited(BACKUP, "/data", json!({ "other": 1 })), BackupError::ForeignKey { key: "other".into() }),
    ] {
        assert_eq!(refusal(file), fault);
    }
}

#[test]
fn a_wrong_value_is_named_with_its_fault_and_changes_nothing() {
    let timed = json!({ "timed": { "score": 1, "level": 1, "ms": 1 } });
    for (backup, key, path, value, entry, field) in [
        // PowerShell's ConvertTo-Json does this without -Depth.
        (BACKUP, WINS, "/entries", json!("  "), None, "entries"),
        (BACKUP, WINS, "/entries/1/name", json!(""), Some(2), "name"),
        (BACKUP, WINS, "/entries/1/mark/win/ms", json!(-1), Some(2), "ms"),
        (BACKUP, WINS, "/entries/0/when", json!(1e15), Some(1), "when"),
        (BACKUP, WINS, "/entries/0/mark", timed, Some(1), "mark"),
        (BACKUP, "parlour.player.1.days.2026", "/entries/2/id/0", json!("2025-01-01"), Some(3), "id"),
        (BACKUP, SETTINGS, "/level", json!(6), None, "level"),
        (OLD_BACKUP, "parlour.settings", "/theme", json!("pink"), None, "theme"),
        (OLD_BACKUP, "parlour.save.hi-q", "/stage", json!(7), None, "stage"),
        (OLD_BACKUP, "parlour.scores.hi-q.plus", "/entries/0/mark/pegs/pegs", json!(0), Some(1), "pegs"),
    ] {
        let error = refusal(&edited(backup, &format!("/data/{key}{path}"), value));
        let (key, field) = (key.to_owned(), field.to_owned());
        match entry {
            Some(entry) => assert_eq!(error, BackupError::DamagedEntry { key, entry, field }),
            None => assert_eq!(error, BackupError::DamagedValue { key, field }),
        }
    }
    assert_eq!(
        refusal(&edited(BACKUP, "/games/4/saved_at", json!(u64::MAX))),
        BackupError::DamagedEntry { key: "games".into(), entry: 5, field: "saved_at".into() }
    );
    assert_eq!(
        refusal(&edited(OLD_BACKUP, "/data/parlour.shelf.hi-q/entries/1/place", json!(3))),
        BackupError::IllegalGame { key: "parlour.shelf.hi-q".into(), entry: Some(2) }
    );
}

#[test]
fn a_name_with_the_replacement_character_survives_a_backup() {
    let (mut store, mut other) = (new_store(), new_store());
    store.change_settings(|settings| settings.name = "Zo\u{FFFD}".to_owned());
    other.import(&store.export()).unwrap();
    assert_eq!(other.settings().name, "Zo\u{FFFD}");
}

#[test]
fn a_list_that_is_far_too_long_is_cut_to_its_best() {
    let entries: Vec<_> = (0..5000).rev().map(|number| win(number, number)).collect();
    let mut store = new_store();
    store.import(&edited(BACKUP, &format!("/data/{WINS}/entries"), json!(entries))).unwrap();
    assert_eq!(ids(&mut store, List::TwoPlayer), (0..10).map(|id| id.to_string()).collect::<Vec<_>>());
}

#[test]
fn an_old_folders_backup_brings_the_new_values_that_shared_its_storage() {
    let value = |(key, text): (String, String)| (key, serde_json::from_str(&text).unwrap_or(json!(text)));
    let mut store = new_store();
    store.import(&old_backup_of(Value::Object(rows(STORED).into_iter().map(value).collect()))).unwrap();
    assert_eq!(store.export(), BACKUP);
}
