//! Every stored value, cut short, of the wrong type or from a later version.

use parlour_records::{Disk, GameId, List, Motion, Settings, Slot, Trouble};
use serde_json::{Value, json};

use crate::support::{BACKUP, Contents, TestDisk, WINS, ids, stored, troubles, win};

const SETTINGS: &str = "parlour.settings";

fn values() -> impl Iterator<Item = (String, String)> {
    stored().into_iter().filter(|(key, _)| !key.contains("set-aside"))
}

/// What can be read under `key`, after checking that `damaged` is set aside and outlasts a write.
fn survivor(key: &str, damaged: &str) -> Value {
    let disk = TestDisk::holding(&Contents::from([(key.to_owned(), damaged.to_owned())]));
    let mut store = disk.open();
    let mut read: Value = serde_json::from_str(&store.export().text).unwrap();
    assert_eq!(troubles(&mut store), [Trouble::SetAside], "{key}: {damaged}");
    assert_eq!(disk.get(key).as_deref(), Some(damaged));
    let sound: Value = serde_json::from_str(&stored()[key]).unwrap();
    store
        .import(
            json!({ "format": "parlour-backup", "version": 1, "data": { key: sound } })
                .to_string()
                .as_bytes(),
        )
        .unwrap();
    assert!(disk.has_set_aside(damaged), "{key}: {damaged}");
    read["data"][key].take()
}

fn entries(value: &Value) -> &[Value] {
    value["entries"].as_array().map_or(&[], Vec::as_slice)
}

#[test]
fn a_value_cut_at_any_length_keeps_its_whole_entries() {
    for (key, text) in values() {
        let whole: Value = serde_json::from_str(&text).unwrap();
        for (length, _) in text.char_indices() {
            let cut = &text[..length];
            let left = survivor(&key, cut);
            let sound = entries(&whole).iter().filter(|entry| cut.contains(&entry.to_string()));
            assert!(sound.eq(entries(&left)), "{key}: {cut}");
            assert!(left.is_null() || !key.starts_with("parlour.save."));
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_or_a_later_version_yields_nothing_and_harms_no_other() {
    let whole: Value = serde_json::from_str(BACKUP).unwrap();
    let defaults = survivor(SETTINGS, "");
    for (key, text) in values() {
        let later = text.replace(r#""version":1"#, r#""version":2"#);
        for wrong in ["null", "7", "true", "\"text\"", "[]", "[1]", "{}", "[object Object]", &later] {
            let left = survivor(&key, wrong);
            assert!(left.is_null() || left["entries"] == json!([]) || left == defaults, "{key}: {wrong}");
        }
        for wrong in [&text[..9], "7", &later] {
            let disk = TestDisk::holding(&stored());
            disk.put(&key, wrong);
            let read: Value = serde_json::from_str(&disk.open().export().text).unwrap();
            for (other, text) in values().filter(|(other, _)| *other != key) {
                assert_eq!((&read["data"][&other], disk.get(&other)), (&whole["data"][&other], Some(text)));
            }
        }
    }
}

#[test]
fn a_wrong_field_costs_only_its_own_entry() {
    for (key, text) in values() {
        let whole: Value = serde_json::from_str(&text).unwrap();
        for (index, entry) in entries(&whole).iter().enumerate() {
            for field in entry.as_object().unwrap().keys() {
                let mut damaged = whole.clone();
                damaged["entries"][index][field] = json!([-1]);
                let others = entries(&whole).iter().filter(|other| *other != entry);
                assert!(others.eq(entries(&survivor(&key, &damaged.to_string()))), "{key}: {field}");
            }
        }
    }
}

#[test]
fn damaged_settings_keep_their_sound_fields() {
    let (disk, text) = (TestDisk::holding(&stored()), &stored()[SETTINGS]);
    let whole = disk.open().settings();
    disk.put(SETTINGS, &text.replace("\"reduced\"", "3").replace("\"level\":4", "\"level\":9"));
    assert_eq!(disk.open().settings(), Settings { motion: Motion::System, level: 2, ..whole });
    disk.put(SETTINGS, &text[..text.find("\"motion\"").unwrap()]);
    assert_eq!(
        disk.open().settings(),
        Settings { coach: false, letter_keys: false, level: 4, ..Settings::default() }
    );
}

#[test]
fn a_save_that_is_no_legal_game_is_set_aside() {
    let key = "parlour.save.connect-four";
    for (sound, wrong) in [
        ("4453", "4458"),
        ("4453", "4444444"),
        ("\"place\":4", "\"place\":5"),
        ("\"Bob\"", "\" \""),
        ("\"day\":null", "\"day\":\"2026-02-30\""),
    ] {
        assert_eq!(survivor(key, &stored()[key].replace(sound, wrong)), Value::Null);
    }
    let disk = TestDisk::default();
    disk.put("parlour.save.hi-q", &stored()[key]);
    assert_eq!(disk.open().load(GameId::HiQ, Slot::Own), None);
}

#[test]
fn each_text_is_set_aside_once_and_no_copy_overwrites_another() {
    let disk = TestDisk::default();
    // These two have the same CRC-32, which names the copies.
    for text in ["plumless", "buckeroo", "plumless", "buckeroo"] {
        disk.put(WINS, text);
        disk.open().submit(List::TwoPlayer, win("game", 5));
    }
    assert!(disk.has_set_aside("plumless") && disk.has_set_aside("buckeroo"));
    assert_eq!(disk.keys().len(), 3);
    let mut store = disk.open();
    assert_eq!((ids(&mut store, List::TwoPlayer), troubles(&mut store)), (vec!["game".to_owned()], vec![]));
}
