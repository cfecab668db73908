use parlour_records::GameId::HiQ;
use parlour_records::Slot::Own;
use parlour_records::{Disk, List, Refused, Save, Store, Trouble};

use crate::saves::unfinished;
use crate::support::{BACKUP, TestDisk, WINS, day, ids, stored, troubles, underway, win};

struct Blocked;

impl Disk for Blocked {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn a_blocked_or_full_disk_is_reported_once_and_the_visit_keeps_everything() {
    let full = TestDisk::default();
    full.leave_room(Some(0));
    for mut store in [Store::new(Blocked), full.open()] {
        assert_eq!(troubles(&mut store), [Trouble::NotKept]);
        for number in [2, 1] {
            store.submit(List::TwoPlayer, win(number, number));
            store.save(HiQ, Own, &underway(number, 1));
            store.finish_day(HiQ, day(number as usize), 1, "Done", 1);
        }
        store.change_settings(|settings| settings.music = true);
        assert_eq!(ids(&mut store, List::TwoPlayer), ["1", "2"]);
        assert_eq!(unfinished(&mut store), ["2", "1"]);
        assert_eq!((store.streak(HiQ, day(2)), store.settings().music), (2, true));
        store.clear_scores();
        assert_eq!((store.entries(List::TwoPlayer), troubles(&mut store)), (vec![], vec![]));
    }
}

#[test]
fn a_backup_passes_through_a_blocked_disk_whole() {
    let mut store = Store::new(Blocked);
    assert_eq!(store.import(BACKUP.as_bytes()).map(|done| done.changed), Ok(true));
    assert_eq!(store.import(BACKUP.as_bytes()).map(|done| done.changed), Ok(false));
    assert_eq!(store.export().text, BACKUP);
}

#[test]
fn an_import_says_whether_storage_kept_it() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    disk.leave_room(Some(3000));
    for changed in [true, false] {
        let done = store.import(BACKUP.as_bytes()).unwrap();
        assert_eq!((done.changed, done.is_kept, done.settings_replaced), (changed, false, changed));
    }
    disk.leave_room(None);
    assert!(store.import(BACKUP.as_bytes()).unwrap().is_kept);
    assert_eq!(disk.contents(), stored());
}

#[test]
fn a_disk_that_fills_up_keeps_what_it_had_and_catches_up_when_there_is_room() {
    let disk = TestDisk::holding(&stored());
    let mut store = disk.open();
    disk.leave_room(Some(0));
    store.submit(List::TwoPlayer, win("refused", 2));
    assert_eq!((troubles(&mut store), disk.contents()), (vec![Trouble::NotKept], stored()));
    disk.leave_room(None);
    store.submit(List::TwoPlayer, win("taken", 1));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer), ["taken", "refused", "c1", "c2", "c3"]);
}

#[test]
fn a_write_that_comes_late_does_not_destroy_another_tabs_entry() {
    let disk = TestDisk::default();
    let (mut one, mut two) = (disk.open(), disk.open());
    disk.leave_room(Some(0));
    one.submit(List::TwoPlayer, win("refused", 1));
    disk.leave_room(None);
    two.submit(List::TwoPlayer, win("kept", 2));
    one.submit(List::TwoPlayer, win("late", 3));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer), ["kept", "late"]);
}

#[test]
fn a_game_keeps_its_slot_on_disk_until_the_shelf_has_room_for_it() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    store.save(HiQ, Own, &underway("old", 1));
    disk.leave_room(Some(20));
    store.save(HiQ, Own, &underway("new", 2));
    store.save(HiQ, Own, &Save { elapsed_ms: 900, ..underway("new", 3) });
    assert_eq!(unfinished(&mut disk.open()), ["old"]);
    disk.leave_room(None);
    store.save(HiQ, Own, &underway("new", 4));
    assert_eq!(unfinished(&mut disk.open()), ["new", "old"]);
}

#[test]
fn unreadable_text_is_not_overwritten_until_there_is_room_to_set_it_aside() {
    let (disk, later) = (TestDisk::default(), format!(r#"{{"version":2,"wins":"{}"}}"#, "x".repeat(500)));
    disk.put(WINS, &later);
    disk.leave_room(Some(100));
    let mut store = disk.open();
    store.submit(List::TwoPlayer, win("first", 1));
    store.clear_scores();
    store.submit(List::TwoPlayer, win("second", 2));
    assert_eq!(disk.contents(), [(WINS.to_owned(), later.clone())].into());
    assert!(store.export().text.contains(&"x".repeat(500)));

    disk.leave_room(None);
    store.submit(List::TwoPlayer, win("third", 3));
    assert!(disk.has_set_aside(&later));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer), ["second", "third"]);
}
