//! Stored values, one a line as a key, a tab and the text. Reading never changes them, and always gives
//! something that can be backed up.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour_fuzz::{assert_round_trip, contents};
use parlour_records::{Disk, MemoryDisk, Store, Trouble};

fuzz_target!(|rows: &str| {
    let disk = MemoryDisk::default();
    for (key, text) in rows.lines().filter_map(|row| row.split_once('\t')) {
        disk.set(key, Some(text)).unwrap();
    }
    // Opening a store removes the set-aside copies that are beyond the limits.
    let mut store = Store::new(disk.clone());
    let before = contents(&disk);
    let backup = store.export().text;
    let after = contents(&disk);
    assert!(before.iter().all(|value| after.contains(value) || value.0.starts_with("parlour.set-aside.")));
    for (key, copy) in after.iter().filter(|value| !before.contains(value)) {
        assert!(key.starts_with("parlour.set-aside.") && before.iter().any(|(_, text)| text == copy));
    }
    assert_eq!(store.next_trouble(), (after != before).then_some(Trouble::SetAside));
    // At the limit of 64 copies, each new one pushes another out.
    if store.set_aside_count() < 64 {
        assert_eq!((store.export().text, contents(&disk)), (backup, after));
        assert_round_trip(&mut store);
    }
});
