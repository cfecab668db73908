//! Values that a later release wrote.

use parlour_records::{Disk, Settings, Trouble};

use crate::support::*;

#[test]
fn a_later_value_of_any_kind_is_neither_used_nor_overwritten() {
    let mut later = rows(STORED);
    later.retain(|key, _| !key.contains("set-aside"));
    later.values_mut().for_each(|text| *text = text.replace(r#""version":2"#, r#""version":3"#));
    let disk = TestDisk::holding(&later);
    let mut store = disk.open();
    assert_eq!((games(&mut store), store.settings()), (vec![], Settings::default()));
    assert_eq!(troubles(&mut store), [Trouble::LaterVersion]);
    let backup = parsed(&store.export());
    assert!(later.iter().all(|(key, text)| backup["data"][key] == *text));

    store.clear_scores();
    assert!(!store.import(BACKUP).unwrap().is_kept);
    games(&mut store).iter().for_each(|record| store.remove_game(record));
    store.clear_scores();
    store.remove_set_aside();
    assert_eq!(disk.contents(), later);
}

#[test]
fn a_later_value_in_a_backup_is_set_aside() {
    let (disk, other, later) = (TestDisk::default(), TestDisk::default(), r#"{"version":3,"wins":7}"#);
    disk.put(WINS, later);
    assert_eq!(other.open().import(&disk.open().export()).map(|done| done.unusable_parts), Ok(1));
    assert!(other.has_set_aside(later) && other.get(WINS).is_none());
}
