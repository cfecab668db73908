//! A refused file changes nothing. An accepted one stores only what can be read, and merges once.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_fuzz::{assert_round_trip, contents};
use parlour_records::{MemoryDisk, Store};

/// What the player has already, so that the seeds' ids meet their like.
const PLAYED: &[u8] = include_bytes!("../seeds/backup/mixed.json");

fuzz_target!(|file: &[u8]| {
    let disk = MemoryDisk::default();
    let mut store = Store::new(disk.clone());
    store.import(PLAYED).unwrap();
    let before = contents(&disk);
    match store.import(file) {
        Err(_) => assert_eq!(contents(&disk), before),
        Ok(done) => {
            let after = contents(&disk);
            assert_eq!(done.changed, after != before);
            assert_eq!((store.import(file).map(|again| again.changed), contents(&disk)), (Ok(false), after));
            assert_eq!(store.next_trouble(), None);
            assert_round_trip(&mut store);
        }
    }
});
