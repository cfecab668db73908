use parlour_records::List;

use crate::support::*;

#[test]
fn a_disk_that_the_first_release_filled_with_copies_works_again() {
    for (length, kept) in [(20, 64), (3000, 64), (30_000, 9)] {
        let disk = TestDisk::default();
        (0..1723)
            .for_each(|n| disk.put(&format!("parlour.set-aside.save.hi-q.{n:08x}"), &"x".repeat(length)));
        disk.put("parlour.set-aside.settings.00000000", "the only copy");
        disk.put("parlour.settings", r#"{"version":1}"#);
        disk.leave_room(Some(0));
        let mut store = disk.open();
        assert_eq!((store.set_aside_count(), troubles(&mut store)), (kept, vec![]));
        assert!(disk.has_set_aside("the only copy"));
    }
}

#[test]
fn the_newest_copy_stays_when_there_are_too_many() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    for text in (0..70).map(|number| format!("damage {number}")).chain(["x".repeat(300_000)]) {
        disk.put(WINS, &text);
        store.submit(List::TwoPlayer, win("game", 1));
        assert!(disk.has_set_aside(&text) && store.set_aside_count() <= 64);
    }
}

#[test]
fn removed_copies_of_damage_do_not_come_back_and_sound_entries_stay() {
    let (disk, text) = (TestDisk::default(), &rows(STORED)[WINS]);
    disk.put(WINS, &text[..text.find("Björn").unwrap()]);
    disk.open().export();
    disk.open().remove_set_aside();
    let mut store = disk.open();
    store.export();
    assert_eq!(store.set_aside_count(), 0);
    assert_eq!(ids(&mut store, List::TwoPlayer), ["1fb3a4a4b364e2d0"]);
}
