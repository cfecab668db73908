//! A refused file changes nothing. An accepted one, of either version, stores only what can be read, and merges
//! once.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_fuzz::{assert_round_trip, contents, is_crowded};
use parlour_records::{Backup, MemoryDisk, Store, Trouble};

/// What the player has already, so that the seeds' ids meet their like.
const PLAYED: [&str; 2] =
    [include_str!("../seeds/backup/mixed.json"), include_str!("../seeds/backup/v2-friends.json")];

fuzz_target!(|bytes: &[u8]| {
    // The browser decodes a file in the same way.
    let file = &String::from_utf8_lossy(bytes);
    let disk = MemoryDisk::default();
    let mut store = Store::new(disk.clone());
    for played in PLAYED {
        store.import(played).unwrap();
    }
    let before = contents(&disk);
    match store.import(file) {
        Err(_) => assert_eq!(contents(&disk), before),
        Ok(_) if is_crowded(&store) => {}
        Ok(done) => {
            let after = contents(&disk);
            assert_eq!(done.changed, after != before);
            // The second time it changes nothing, though it may ask again who a player without an id is.
            let again = store.merge_backup(&Backup::read(file).unwrap(), &[], 0, 0);
            assert_eq!((again.is_ok_and(|again| again.changed), contents(&disk)), (false, after));
            assert_eq!(store.next_trouble(), (done.unusable_parts > 0).then_some(Trouble::SetAside));
            assert_round_trip(&mut store);
            assert_eq!(store.next_trouble(), None);
        }
    }
});
