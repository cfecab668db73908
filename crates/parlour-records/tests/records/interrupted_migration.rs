//! A migration that is cut short, and an old folder that goes on writing after it.

use parlour_records::{Disk, GameId, List, Theme, Trouble};

use crate::support::*;

#[test]
fn a_crash_or_refusal_at_any_write_leaves_version_one_and_the_next_visit_finishes() {
    for old in [rows(FIRST_RELEASE), rows(SECOND_RELEASE)] {
        let whole = TestDisk::holding(&old);
        whole.open();
        let new = whole.contents();
        assert!(whole.writes() >= old.len() + new.len());
        for count in 0..whole.writes() {
            for fail in [TestDisk::crash_after, TestDisk::refuse_one_after] {
                let disk = TestDisk::holding(&old);
                fail(&disk, count);
                disk.open();
                let has_all =
                    |values: &Contents| values.iter().all(|(key, text)| disk.get(key).as_ref() == Some(text));
                assert!(has_all(&old) || has_all(&new), "write {count}");
                disk.reopen();
                assert!(disk.contents() == new, "write {count}");
            }
        }
    }
}

#[test]
fn a_disk_with_no_room_keeps_version_one_and_the_visit_still_sees_it_all() {
    let whole = TestDisk::holding(&rows(SECOND_RELEASE)).open().export();
    let disk = TestDisk::holding(&rows(SECOND_RELEASE));
    disk.leave_room(Some(0));
    let mut store = disk.open();
    assert_eq!((troubles(&mut store), store.export()), (vec![Trouble::NotKept], whole));
    assert_eq!(disk.contents(), rows(SECOND_RELEASE));
}

#[test]
fn what_an_old_folder_writes_afterwards_is_merged_the_next_time() {
    let disk = TestDisk::holding(&rows(SECOND_RELEASE));
    disk.open().change_settings(|settings| settings.theme = Theme::Light);
    let mut later = rows(FIRST_RELEASE);
    later.insert("parlour.settings".to_owned(), r#"{"version":1,"theme":"system","level":5}"#.to_owned());
    later.iter().for_each(|(key, text)| disk.put(key, text));

    let mut store = disk.open();
    assert_eq!((ids(&mut store, List::TwoPlayer).len(), games(&mut store).len()), (4, 28 + 18));
    let settings = store.settings();
    assert_eq!((settings.theme, settings.level, settings.language), (Theme::Light, 5, Some("fr".to_owned())));
    assert_eq!(store.current_game(GameId::ConnectFour).unwrap().id, "bc783e4f8aba1bed");
    assert!(disk.keys().iter().all(|key| is_version_two_key(key)));
}

#[test]
fn a_choice_made_while_the_disk_refuses_the_migration_outlasts_the_old_settings() {
    let disk = TestDisk::holding(&rows(SECOND_RELEASE));
    disk.leave_room(Some(400));
    let mut store = disk.open();
    assert_eq!(store.settings().theme, Theme::Dark);
    disk.leave_room(Some(100));
    let chosen = store.change_settings(|settings| (settings.theme, settings.language) = (Theme::Light, None));
    assert_eq!(disk.open().settings(), chosen);
    let mut store = disk.open();
    let own_backup = store.export();
    store.import(&own_backup).unwrap();
    disk.leave_room(None);
    let settings = disk.open().settings();
    assert_eq!((settings.theme, settings.language), (Theme::Light, None));
    assert!(disk.keys().iter().all(|key| is_version_two_key(key)));
}
