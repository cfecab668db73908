//! What the targets for stored values and backups share.

use parlour_records::{Disk, MemoryDisk, Store};

/// Every key with its text.
pub fn contents(disk: &MemoryDisk) -> Vec<(String, Option<String>)> {
    disk.keys().into_iter().map(|key| (key.clone(), disk.get(&key))).collect()
}

/// Whatever a store holds, its backup imports into an empty one without trouble, and loses nothing.
pub fn assert_round_trip(store: &mut Store) {
    let backup = store.export().text;
    let mut other = Store::new(MemoryDisk::default());
    other.import(backup.as_bytes()).expect("an export imports");
    assert_eq!(other.next_trouble(), None);
    assert_eq!(other.import(backup.as_bytes()).map(|done| done.changed), Ok(false));
    assert_eq!(store.import(other.export().text.as_bytes()).map(|done| done.changed), Ok(false));
    for game in parlour_records::GameId::ALL {
        let unfinished = |store: &mut Store| store.unfinished(game).into_iter().map(|save| save.id);
        assert!(unfinished(store).eq(unfinished(&mut other)));
    }
}
