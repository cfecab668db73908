//! Keys, fields and versions that this release does not know.

use parlour_records::GameId::HiQ;
use parlour_records::Slot::Own;
use parlour_records::{Disk, List, Save};
use serde_json::{Value, json};

use crate::support::{TestDisk, WINS, backup_of, exported, new_store, stored, troubles, underway, win};

#[test]
fn unknown_keys_pass_through_a_backup_unchanged() {
    let (disk, other) = (TestDisk::default(), TestDisk::default());
    let deep = format!("{{\"a\":{}{}}}", "[".repeat(126), "]".repeat(126));
    for (number, text) in
        [r#"{"version":7}"#, "plain", "\"quoted\"", "[1.0]", "", &deep].into_iter().enumerate()
    {
        disk.put(&format!("parlour.future.{number}"), text);
    }
    let ours = disk.contents();
    disk.put("other.program", "private");
    assert_eq!(other.open().import(disk.open().export().text.as_bytes()).unwrap().later_parts, 6);
    assert_eq!(other.contents(), ours);
}

#[test]
fn an_unknown_key_that_differs_on_both_sides_loses_neither_value() {
    let disk = TestDisk::default();
    disk.put("parlour.future", "here");
    for changed in [true, false] {
        assert_eq!(
            disk.open().import(&backup_of(json!({ "parlour.future": "there" }))).unwrap().changed,
            changed
        );
    }
    assert!(disk.get("parlour.future").unwrap() == "here" && disk.has_set_aside("there"));
}

#[test]
fn a_later_version_is_kept_away_from_its_key_and_the_rest_is_imported() {
    let disk = TestDisk::default();
    let (mut store, later) = (disk.open(), json!({ "version": 2, "wins": [] }));
    let done =
        store.import(&backup_of(json!({ WINS: later, "parlour.settings": { "version": 1, "level": 5 } })));
    assert_eq!(done.map(|done| (done.later_parts, done.settings_replaced)), Ok((1, true)));
    assert_eq!((disk.get(WINS), store.settings().level, troubles(&mut store)), (None, 5, vec![]));
    assert_eq!(exported(&mut store)["parlour.later.scores.connect-four.two-player.2"], later);
}

#[test]
fn unknown_fields_survive_writing_shelving_export_and_import() {
    let disk = TestDisk::holding(&stored());
    for (key, path) in [
        ("parlour.settings", ""),
        (WINS, ""),
        (WINS, "/entries/0"),
        (WINS, "/entries/0/mark/win"),
        ("parlour.save.hi-q", ""),
        ("parlour.shelf.hi-q", ""),
        ("parlour.shelf.hi-q", "/entries/0"),
    ] {
        let mut value: Value = serde_json::from_str(&disk.get(key).unwrap()).unwrap();
        value.pointer_mut(path).unwrap()["future"] = json!(format!("{key}{path}"));
        disk.put(key, &value.to_string());
    }
    let mut store = disk.open();
    store.change_settings(|settings| settings.level = 1);
    store.submit(List::TwoPlayer, win("slow", 999_999));
    store.rename(List::TwoPlayer, "c1", "Bob");
    let own = store.load(HiQ, Own).unwrap();
    for later in 10..12 {
        store.save(HiQ, Own, &Save { saved_at: own.saved_at + later, ..own.clone() });
    }
    let shelved = store.find(HiQ, "s9").unwrap();
    store.adopt(HiQ, &shelved);

    for mut other in [new_store(), TestDisk::holding(&stored()).open()] {
        other.import(store.export().text.as_bytes()).unwrap();
        let data = exported(&mut other);
        assert_eq!(data["parlour.settings"]["future"], "parlour.settings");
        assert_eq!(data[WINS].to_string().matches("future").count(), 3);
        for origin in ["parlour.save.hi-q", "parlour.shelf.hi-q", "parlour.shelf.hi-q/entries/0"] {
            let saves = format!("{}{}", data["parlour.save.hi-q"], data["parlour.shelf.hi-q"]);
            assert_eq!(saves.matches(&format!("\"future\":\"{origin}\"")).count(), 1, "{origin}");
        }
    }
}

#[test]
fn an_origin_that_was_cleared_stays_cleared() {
    let mut store = new_store();
    store.save(HiQ, Own, &Save { origin: Some("link".to_owned()), ..underway("game", 1) });
    store.save(HiQ, Own, &underway("game", 2));
    assert_eq!(store.load(HiQ, Own), Some(underway("game", 2)));
}
