use fastrand::Rng;
use parlour_records::GameId::HiQ;
use parlour_records::Slot::Own;
use parlour_records::{BackupError, LARGEST_BACKUP, LONGEST_NAME_BYTES, Save, Stage};
use serde_json::{Value, json};

use crate::play::play;
use crate::saves::unfinished;
use crate::support::{BACKUP, TestDisk, WINS, new_store, stored, troubles, underway};

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut backup = serde_json::from_str(BACKUP).unwrap();
    edit(&mut backup);
    backup.to_string().into_bytes()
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
            let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for file in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.as_bytes().to_vec()] {
                let disk = TestDisk::default();
                assert_eq!(disk.open().import(&file).map(|done| done.changed), Ok(true));
                assert_eq!(disk.contents(), stored());
            }
        }
    }
}

fn refusal(file: &[u8]) -> BackupError {
    let disk = TestDisk::default();
    let mut store = disk.open();
    let before = (disk.writes(), store.export().text);
    let fault = store.import(file).unwrap_err();
    assert_eq!((disk.writes(), store.export().text), before, "{fault:?}");
    fault
}

#[test]
fn a_wrong_file_names_its_fault_and_changes_nothing() {
    for (file, fault) in [
        (&b" \r\n"[..], BackupError::Empty),
        (b"\x89PNG\r\n", BackupError::NotText),
        (b"{\"name\": \"Zo\xEB\"}", BackupError::NotText),
        (b"{\n\"a\" 1}", BackupError::NotJson { line: 2, column: 5 }),
        (&[b'['; 5000], BackupError::NotJson { line: 1, column: 128 }),
        (b"[1]", BackupError::NotBackup),
        (&edited(|backup| backup["version"] = json!(2)), BackupError::Later { version: 2 }),
        (
            &edited(|backup| backup["version"] = json!("one")),
            BackupError::DamagedFile { field: "version".into() },
        ),
        (&edited(|backup| backup["data"] = json!([])), BackupError::DamagedFile { field: "data".into() }),
        (
            &edited(|backup| backup["data"] = (0..1001).map(|n| (format!("parlour.{n}"), n)).collect()),
            BackupError::TooManyValues { limit: 1000 },
        ),
    ] {
        assert_eq!(refusal(file), fault);
    }
}

#[test]
fn a_wrong_value_is_named_with_its_fault_and_changes_nothing() {
    let with = |key: &str, path, value| {
        refusal(&edited(|backup| *backup["data"][key].pointer_mut(path).unwrap() = value))
    };
    for (key, path, value, entry, field) in [
        // PowerShell's ConvertTo-Json does this without -Depth.
        (WINS, "/entries", json!("  "), None, "entries"),
        (WINS, "/entries", json!(vec![0; 201]), None, "entries"),
        (WINS, "/entries/1/name", json!(""), Some(2), "name"),
        (WINS, "/entries/2/mark/win/ms", json!(-1), Some(3), "mark"),
        (WINS, "/entries/2/renames", json!(1.5), Some(3), "renames"),
        (WINS, "/entries/0/when", json!(1e15), Some(1), "when"),
        ("parlour.scores.match-3.timed", "/entries/0/mark", json!({ "win": { "ms": 1 } }), Some(1), "mark"),
        ("parlour.scores.hi-q.plus", "/entries/0/mark/pegs/pegs", json!(0), Some(1), "pegs"),
        ("parlour.days.hi-q", "/entries/0/mark/day/day", json!(1), Some(1), "day"),
        ("parlour.days.hi-q", "/entries/0/id", json!("24/12/2026"), Some(1), "id"),
        ("parlour.settings", "/level", json!(6), None, "level"),
        ("parlour.settings", "/theme", json!("pink"), None, "theme"),
        ("parlour.save.hi-q", "/stage", json!(7), None, "stage"),
        ("parlour.shelf.match-3", "/entries/0/round", json!("hint,".repeat(7000)), Some(1), "round"),
    ] {
        let (error, key, field) = (with(key, path, value), key.to_owned(), field.to_owned());
        match entry {
            Some(entry) => assert_eq!(error, BackupError::DamagedEntry { key, entry, field }),
            None => assert_eq!(error, BackupError::DamagedValue { key, field }),
        }
    }
    for (key, path, value, entry) in [
        ("parlour.save.hi-q", "/round", json!("moves=d1-d3"), None),
        ("parlour.shelf.hi-q", "/entries/1/place", json!(3), Some(2)),
    ] {
        assert_eq!(with(key, path, value), BackupError::IllegalGame { key: key.to_owned(), entry });
    }
    let foreign = edited(|backup| backup["data"]["other.program"] = json!("text"));
    assert_eq!(refusal(&foreign), BackupError::ForeignKey { key: "other.program".to_owned() });
}

#[test]
fn a_file_cut_short_says_so_even_inside_a_character() {
    let name = BACKUP.find("Zoë").unwrap();
    for length in (1..BACKUP.len() - 1).step_by(97).chain(name..name + 15) {
        assert_eq!(refusal(&BACKUP.as_bytes()[..length]), BackupError::CutShort);
    }
}

#[test]
fn a_file_over_two_megabytes_is_refused_unread() {
    let mut file = BACKUP.as_bytes().to_vec();
    file.resize(LARGEST_BACKUP, b' ');
    assert_eq!(new_store().import(&file).map(|done| done.changed), Ok(true));
    file.push(0xFF);
    assert_eq!(refusal(&file), BackupError::TooLarge);
}

#[test]
fn an_imported_game_takes_a_slot_only_from_a_game_that_is_not_in_progress() {
    let over = |id, saved_at| Save { stage: Stage::Over, ..underway(id, saved_at) };
    for (here, imported, in_slot, shelved) in [
        (underway("a", 1), underway("b", 2), underway("a", 1), Some(underway("b", 2))),
        (underway("a", 1), over("b", 2), underway("a", 1), None),
        (over("a", 2), underway("b", 1), underway("b", 1), None),
        (underway("a", 1), underway("a", 2), underway("a", 2), None),
        (over("a", 2), underway("a", 1), over("a", 2), None),
    ] {
        let (mut store, mut other) = (new_store(), new_store());
        store.save(HiQ, Own, &here);
        other.save(HiQ, Own, &imported);
        store.import(other.export().text.as_bytes()).unwrap();
        assert_eq!((store.load(HiQ, Own), store.shelf(HiQ).pop()), (Some(in_slot), shelved));
    }
}

#[test]
fn two_full_shelves_both_survive_an_import_and_games_beyond_them_are_counted() {
    let [mut store, others @ ..] = [0, 100, 200, 300].map(|first| {
        let mut store = new_store();
        (first..first + 9).for_each(|number| store.save(HiQ, Own, &underway(number, number)));
        store
    });
    for (mut other, expected) in others.into_iter().zip([(0, 18), (8, 19), (9, 19)]) {
        let done = store.import(other.export().text.as_bytes()).unwrap();
        assert_eq!((done.games_left_out, unfinished(&mut store).len()), expected);
    }
}

#[test]
fn importing_twice_changes_nothing_for_any_pair_of_stores() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let disk = TestDisk::default();
        let (mut store, mut other, games) = (disk.open(), new_store(), rng.choice([3, 6, 40]).unwrap());
        play(&mut rng, &mut store, games);
        play(&mut rng, &mut other, games);
        let (before, backup) = (store.export().text, other.export().text);
        assert_eq!(store.import(before.as_bytes()).map(|done| done.changed), Ok(false), "seed {seed}");
        assert_eq!(
            store.import(backup.as_bytes()).map(|done| done.changed),
            Ok(store.export().text != before),
            "seed {seed}"
        );
        let once = (disk.contents(), disk.writes());
        assert_eq!(store.import(backup.as_bytes()).map(|done| done.changed), Ok(false), "seed {seed}");
        assert_eq!((disk.contents(), disk.writes()), once, "seed {seed}");
    }
}

#[test]
fn the_largest_export_still_imports() {
    let name = format!("{:x<LONGEST_NAME_BYTES$}", "\u{1}".repeat(100));
    let hints = format!("moves={}", "hint,".repeat(6500));
    let disk = TestDisk::default();
    for (key, text) in stored().into_iter().filter(|(key, _)| !key.contains("set-aside")) {
        let mut value: Value = serde_json::from_str(&text).unwrap();
        if let Some(entries) = value.get_mut("entries") {
            let count = if key.contains("shelf") { 18 } else { 60 };
            let grown = (1..=count).map(|number| {
                let (mut entry, date) = (entries[0].clone(), crate::support::day(number));
                entry["id"] = json!(format!("{number:064}"));
                entry["name"] = json!(name);
                match key.as_str() {
                    "parlour.shelf.match-3" => entry["round"] = json!(hints),
                    "parlour.shelf.connect-four" => {
                        entry["mode"] = json!({ "two_player": { "red": name, "black": name } })
                    }
                    _ if key.contains(".days.") => {
                        entry["id"] = json!(date.to_string());
                        entry["mark"]["day"] =
                            json!({ "day": date.days(), "streak": 1, "merit": 1, "words": "x".repeat(200) });
                    }
                    _ => {}
                }
                entry
            });
            *entries = grown.collect();
        }
        disk.put(&key, &value.to_string());
    }
    (0..1500).for_each(|number| disk.put(&format!("parlour.set-aside.{number:0300}"), "\u{1}"));
    let mut store = disk.open();
    let backup = store.export().text;
    assert!(troubles(&mut store).is_empty() && backup.len() > LARGEST_BACKUP * 3 / 4, "{}", backup.len());
    let mut other = new_store();
    assert_eq!(other.import(backup.as_bytes()).map(|done| done.changed), Ok(true));
    assert!(other.export().text == backup);

    for name in ["one", "two", "three"] {
        let entry =
            |id: u32| json!({ "id": id.to_string(), "rank": [], "when": 1, "data": "x".repeat(8000) });
        let set = json!({ "version": 1, "room": 50, "entries": (0..50).map(entry).collect::<Value>() });
        disk.put(&format!("parlour.progress.{name}"), &set.to_string());
    }
    assert!(new_store().import(store.export().text.as_bytes()).is_ok());
}
