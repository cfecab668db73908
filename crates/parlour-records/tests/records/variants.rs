//! New kinds of saved game, beside a first release that cannot read them.

use fastrand::Rng;
use parlour_records::GameId::HiQ;
use parlour_records::Slot::Own;
use parlour_records::{Disk, Mode, Save, Trouble};
use serde_json::{Value, json};

use crate::play::play;
use crate::saves::unfinished;
use crate::support::{TestDisk, new_store, troubles, underway, variant};

#[test]
fn a_variant_shares_the_slot_and_the_shelf() {
    let mut store = new_store();
    store.save(HiQ, Own, &underway("plain", 5));
    store.save(HiQ, Own, &variant("variant", 1));
    assert_eq!(
        (store.load(HiQ, Own), store.shelf(HiQ)),
        (Some(variant("variant", 1)), vec![underway("plain", 5)])
    );
    store.adopt(HiQ, &underway("plain", 5));
    assert_eq!(
        (store.load(HiQ, Own), store.shelf(HiQ)),
        (Some(underway("plain", 5)), vec![variant("variant", 1)])
    );
}

#[test]
fn when_the_first_release_fills_the_slot_too_the_later_game_has_it_and_both_stay() {
    for (saved_at, in_slot) in [(1, "variant"), (3, "released")] {
        let disk = TestDisk::default();
        let mut store = disk.open();
        store.save(HiQ, Own, &variant("variant", 2));
        let mut released = json!(underway("released", saved_at));
        released["version"] = json!(1);
        disk.put("parlour.save.hi-q", &released.to_string());
        assert_eq!(store.load(HiQ, Own).unwrap().id, in_slot);
        assert_eq!(store.holds(HiQ, Own, &variant("variant", 2)), in_slot == "variant");
        assert_eq!(unfinished(&mut store).len(), 2);
        store.save(HiQ, Own, &variant("variant", 4));
        assert_eq!(unfinished(&mut store), ["variant", "released"]);
    }
}

#[test]
fn a_variant_that_the_page_cannot_replay_is_set_aside() {
    let mut store = new_store();
    store.save(HiQ, Own, &variant("unplayable", 1));
    store.set_aside_save(HiQ, "unplayable");
    assert_eq!((store.find(HiQ, "unplayable"), troubles(&mut store)), (None, vec![Trouble::SetAside]));
    assert!(store.export().text.contains("unplayable"));
}

#[test]
fn a_save_that_could_not_be_read_back_is_reported_and_not_written() {
    let oversized = Mode::Variant { kind: "board".to_owned(), details: json!("x".repeat(9000)) };
    for mode in [oversized, Mode::PegPuzzle { grade: 4 }] {
        let disk = TestDisk::default();
        let mut store = disk.open();
        store.save(HiQ, Own, &Save { mode, ..underway("game", 1) });
        assert_eq!((disk.size(), troubles(&mut store)), (0, vec![Trouble::NotKept]));
    }
}

#[test]
fn the_released_keys_hold_only_what_the_first_release_reads_whole() {
    for seed in 0..4 {
        let (disk, mut other, mut rng) = (TestDisk::default(), new_store(), Rng::with_seed(seed));
        let mut store = disk.open();
        for _ in 0..3 {
            play(&mut rng, &mut store, 200);
            play(&mut rng, &mut other, 200);
            store.import(other.export().text.as_bytes()).unwrap();
            for key in ["parlour.save.hi-q", "parlour.save.hi-q.linked", "parlour.shelf.hi-q"] {
                let Some(text) = disk.get(key) else { continue };
                let value: Value = serde_json::from_str(&text).unwrap();
                let saves = value["entries"].as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
                assert!(value["version"] == 1 && saves.len() <= 18, "seed {seed}");
                assert!(saves.iter().all(|save| save["mode"] == "solo"), "seed {seed}");
            }
        }
        store.export();
        assert_eq!(troubles(&mut store), [], "seed {seed}");
    }
}
