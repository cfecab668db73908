//! A sound value that stands under the wrong key.

use parlour_records::{Disk, MemoryDisk, Store};

#[test]
fn a_backup_with_it_still_imports_and_sets_it_aside() {
    let text = r#"{"entries":[{"id":"6a803f05840f55aa","is_perfect":true,"pegs":1,"start":"cross","when":1}],"version":2}"#;
    let disk = MemoryDisk::default();
    disk.set("parlour.player.1.peg-attempts.plus", Some(text)).unwrap();
    let imported = Store::new(MemoryDisk::default()).import(&Store::new(disk).export()).unwrap();
    assert_eq!(imported.unusable_parts, 1);
}
