//! Stored values of either version, one a line as a key, a tab and the text. The first visit migrates them and
//! sets damage aside, the next changes nothing, and what is read can be backed up.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_fuzz::{assert_round_trip, contents, is_crowded};
use parlour_records::{Disk, MemoryDisk, Store, Trouble};

fuzz_target!(|rows: &str| {
    let disk = MemoryDisk::default();
    for (key, text) in rows.lines().filter_map(|row| row.split_once('\t')) {
        disk.set(key, Some(text)).unwrap();
    }
    let mut store = Store::new(disk.clone());
    let backup = store.export();
    let troubles: Vec<Trouble> = std::iter::from_fn(|| store.next_trouble()).collect();
    assert!(!troubles.contains(&Trouble::NotKept));
    // A change to a later release's key lasts only for the visit.
    if !is_crowded(&store) && !troubles.contains(&Trouble::LaterVersion) {
        let after = contents(&disk);
        let mut next_visit = Store::new(disk.clone());
        assert_eq!((next_visit.export(), contents(&disk)), (backup, after));
        assert_eq!(next_visit.next_trouble(), None);
        assert_round_trip(&mut store);
    } else {
        Store::new(MemoryDisk::default()).import(&backup).expect("an export imports");
    }
});
