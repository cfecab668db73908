//! Storage that is blocked, or refuses to grow.

use parlour_records::{Disk, List, Refused, Store, Trouble};

use crate::support::*;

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
            play(&mut store, finished(number), number.into());
        }
        store.change_settings(|settings| settings.music = true);
        assert_eq!(ids(&mut store, List::TwoPlayer), ["1", "2"]);
        assert_eq!(game_ids(&mut store), ["2", "1"]);
        assert!(store.settings().music);
        store.clear_scores();
        assert_eq!((store.entries(List::TwoPlayer), troubles(&mut store)), (vec![], vec![]));
    }
}

#[test]
fn a_backup_passes_through_a_blocked_disk_whole() {
    let mut store = Store::new(Blocked);
    assert_eq!(store.import(BACKUP).map(|done| done.changed), Ok(true));
    assert_eq!(store.import(BACKUP).map(|done| done.changed), Ok(false));
    assert_eq!(store.export(), BACKUP);
}

#[test]
fn an_import_says_whether_storage_kept_it() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    disk.leave_room(Some(3000));
    for changed in [true, false] {
        let done = store.import(BACKUP).unwrap();
        assert_eq!((done.changed, done.is_kept), (changed, false));
    }
    disk.leave_room(None);
    assert!(store.import(BACKUP).unwrap().is_kept);
    assert_eq!(disk.contents(), rows(STORED));
}

#[test]
fn a_disk_that_fills_up_keeps_what_it_had_and_catches_up_when_there_is_room() {
    let disk = TestDisk::holding(&rows(STORED));
    let mut store = disk.open();
    disk.leave_room(Some(0));
    store.submit(List::TwoPlayer, win("refused", 2));
    assert_eq!((troubles(&mut store), disk.contents()), (vec![Trouble::NotKept], rows(STORED)));
    disk.leave_room(None);
    store.submit(List::TwoPlayer, win("taken", 1));
    assert_eq!(
        ids(&mut disk.open(), List::TwoPlayer),
        ["taken", "refused", "1fb3a4a4b364e2d0", "39200d9684796cae"]
    );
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
fn a_finished_game_keeps_its_own_key_while_the_archive_has_no_room() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    let mut record = finished("game");
    store.save_game(&mut record, 1);
    disk.leave_room(Some(20));
    store.put_game_away(record.game(), "game");
    assert_eq!(games(&mut disk.open()), [record]);
}

#[test]
fn unreadable_text_is_not_overwritten_until_there_is_room_to_set_it_aside() {
    let (disk, damaged) = (TestDisk::default(), format!(r#"{{"version":2,"wins":"{}"}}"#, "x".repeat(500)));
    disk.put(WINS, &damaged);
    disk.leave_room(Some(100));
    let mut store = disk.open();
    store.submit(List::TwoPlayer, win("first", 1));
    store.clear_scores();
    store.submit(List::TwoPlayer, win("second", 2));
    assert_eq!(disk.contents(), [(WINS.to_owned(), damaged.clone())].into());
    assert!(store.export().contains(&"x".repeat(500)));

    disk.leave_room(None);
    store.submit(List::TwoPlayer, win("third", 3));
    assert!(disk.has_set_aside(&damaged));
    assert_eq!(ids(&mut disk.open(), List::TwoPlayer), ["second", "third"]);
}
