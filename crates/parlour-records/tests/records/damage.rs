//! Every stored value, cut short or of the wrong type.

use parlour_records::{Disk, List, Motion, Settings, Trouble};
use serde_json::{Value, json};

use crate::support::*;

fn values() -> impl Iterator<Item = (String, String)> {
    rows(STORED).into_iter().filter(|(key, _)| !key.contains("set-aside"))
}

/// What is left under `key`, after checking that `damaged` is set aside.
fn survivor(key: &str, damaged: &str) -> Value {
    let disk = TestDisk::default();
    let mut store = disk.open();
    disk.put(key, damaged);
    store.export();
    assert_eq!(troubles(&mut store), [Trouble::SetAside], "{key}: {damaged}");
    assert!(disk.has_set_aside(damaged), "{key}: {damaged}");
    disk.get(key).map_or(Value::Null, |text| parsed(&text))
}

fn entries(value: &Value) -> &[Value] {
    value["entries"].as_array().map_or(&[], Vec::as_slice)
}

#[test]
fn a_value_that_is_cut_short_keeps_its_whole_entries() {
    for (key, text) in values() {
        let whole = parsed(&text);
        for (length, _) in text.char_indices().step_by(23) {
            let cut = &text[..length];
            let sound = entries(&whole).iter().filter(|entry| cut.contains(&entry.to_string()));
            assert!(sound.eq(entries(&survivor(&key, cut))), "{key}: {cut}");
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_yields_nothing() {
    for (key, _) in values().filter(|(key, _)| key != SETTINGS) {
        for wrong in ["null", "7", "\"text\"", "[1]", "{}", "[object Object]"] {
            assert_eq!(survivor(&key, wrong), Value::Null, "{key}: {wrong}");
        }
    }
}

#[test]
fn a_wrong_field_costs_only_its_own_entry() {
    for (key, text) in values() {
        let whole = parsed(&text);
        let Some((first, others)) = entries(&whole).split_first() else { continue };
        for field in first.as_object().unwrap().keys() {
            let mut damaged = whole.clone();
            damaged["entries"][0][field] = json!([-1]);
            assert_eq!(entries(&survivor(&key, &damaged.to_string())), others, "{key}: {field}");
        }
    }
}

#[test]
fn damaged_settings_keep_their_sound_fields() {
    let (disk, text) = (TestDisk::holding(&rows(STORED)), &rows(STORED)[SETTINGS]);
    let whole = disk.open().settings();
    disk.put(SETTINGS, &text.replace("\"reduced\"", "3").replace("\"level\":4", "\"level\":9"));
    assert_eq!(disk.open().settings(), Settings { motion: Motion::System, level: 2, ..whole });
    disk.put(SETTINGS, &text[..text.find("\"motion\"").unwrap()]);
    assert_eq!(
        disk.open().settings(),
        Settings { language: Some("fr".into()), level: 4, ..Settings::default() }
    );
}

#[test]
fn a_game_that_its_page_cannot_replay_leaves_the_lists_and_keeps_its_text() {
    let mut store = new_store();
    let record = play(&mut store, finished("game"), 1);
    store.set_game_aside(&record);
    assert_eq!((games(&mut store), store.set_aside_count()), (vec![], 1));
    assert!(store.export().contains("moves=1212121"));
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
