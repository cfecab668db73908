use fastrand::Rng;
use parlour_records::{Disk, Progress, ProgressEntry, Trouble};
use serde_json::json;

use crate::support::{TestDisk, backup_of, new_store, troubles};

const STARS: Progress = Progress { name: "stars", room: 3 };

fn reached(id: impl ToString, rank: i64, when: u64) -> ProgressEntry {
    ProgressEntry { id: id.to_string(), rank: vec![rank], when, data: json!(null) }
}

#[test]
fn the_higher_rank_wins_and_the_oldest_entry_gives_way() {
    let mut store = new_store();
    for (entry, is_stored) in [
        (reached("a", 2, 1), true),
        (reached("a", 2, 1), false),
        (reached("a", 1, 9), false),
        (reached("b", 1, 2), true),
        (reached("a", 3, 3), true),
        (reached("c", 1, 4), true),
        (reached("d", 1, 5), true),
        (reached("too old", 9, 0), false),
        (reached("", 1, 9), false),
        (ProgressEntry { data: json!("x".repeat(9000)), ..reached("too large", 1, 9) }, false),
    ] {
        assert_eq!(store.advance(STARS, entry.clone()), is_stored, "{}", entry.id);
    }
    assert_eq!(store.progress(STARS), [reached("d", 1, 5), reached("c", 1, 4), reached("a", 3, 3)]);
}

#[test]
fn merging_commutes_and_is_idempotent() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let [mut one, mut two] = [(); 2].map(|()| {
            let (mut store, progress) = (new_store(), Progress { room: rng.usize(2..5), ..STARS });
            for _ in 0..rng.usize(..12) {
                let entry = reached(rng.u8(..6), rng.i64(-1..2), rng.u64(..5));
                store.advance(progress, ProgressEntry { data: json!(f64::from(rng.u8(..3))), ..entry });
            }
            store
        });
        let (first, second) = (one.export().text, two.export().text);
        one.import(second.as_bytes()).unwrap();
        two.import(first.as_bytes()).unwrap();
        assert_eq!(one.export().text, two.export().text, "seed {seed}");
        assert!(
            [first, second].iter().all(|again| !one.import(again.as_bytes()).unwrap().changed),
            "seed {seed}"
        );
    }
}

#[test]
fn a_value_that_is_cut_short_keeps_its_whole_entries_and_not_their_data() {
    let disk = TestDisk::default();
    let outer = ProgressEntry { data: json!(reached("inner", 1, 1)), ..reached("outer", 1, 2) };
    disk.open().advance(STARS, outer.clone());
    disk.open().advance(STARS, reached("cut", 1, 1));
    let text = disk.get("parlour.progress.stars").unwrap();
    disk.put("parlour.progress.stars", &text[..text.find("cut").unwrap()]);
    let mut store = disk.open();
    assert_eq!((store.progress(STARS), troubles(&mut store)), (vec![outer], vec![Trouble::SetAside]));
}

#[test]
fn one_name_holds_at_most_384_kilobytes() {
    let large = |when| ProgressEntry { data: json!("x".repeat(8000)), ..reached(when, 1, when) };
    let set = json!({ "version": 1, "room": 100, "entries": (0..60).map(large).collect::<Vec<_>>() });
    let mut store = new_store();
    store.import(&backup_of(json!({ "parlour.progress.stars": set }))).unwrap();
    assert_eq!(store.progress(STARS).last().map(|oldest| oldest.when), Some(12));
}
