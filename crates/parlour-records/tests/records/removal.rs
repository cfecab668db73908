//! Removing a game, and undoing that.

use parlour_records::GameId::ConnectFour;
use parlour_records::GameRecord;

use crate::support::*;

#[test]
fn an_old_backup_does_not_bring_a_removed_game_back_but_undo_does() {
    for record in [underway("game", "4"), finished("game"), friend_match("game", "4")] {
        let (mut store, mut other) = (new_store(), new_store());
        play(&mut store, finished("earlier"), 10);
        let record = play(&mut store, record, 20);
        play(&mut store, finished("later"), 30);
        let before = store.export();
        other.import(&before).unwrap();

        store.remove_game(&record);
        assert_eq!(store.import(&before).map(|done| done.changed), Ok(false));
        let without = store.export();
        other.import(&without).unwrap();
        assert_eq!([game_ids(&mut store), game_ids(&mut other)], [["later", "earlier"]; 2]);

        store.restore_game(&record);
        store.import(&without).unwrap();
        other.import(&store.export()).unwrap();
        assert_eq!([game_ids(&mut store), game_ids(&mut other)], [["later", "game", "earlier"]; 2]);
    }
}

#[test]
fn a_game_that_was_played_on_elsewhere_outlasts_its_removal() {
    let (mut store, mut other) = (new_store(), new_store());
    let record = play(&mut store, underway("game", "4"), 1);
    store.remove_game(&record);
    let played_on = play(&mut other, underway("game", "44"), 2);
    store.import(&other.export()).unwrap();
    assert_eq!(games(&mut store), [played_on]);
}

#[test]
fn any_link_brings_a_removed_match_back_for_good() {
    let mut store = new_store();
    let record = play(&mut store, friend_match("match", "4455"), 100);
    store.remove_game(&record);
    let without = store.export();
    let opened = play(&mut store, friend_match("match", "4"), 50);
    store.import(&without).unwrap();
    assert_eq!(store.friend_matches(), [opened]);
}

#[test]
fn a_version_that_a_crash_left_behind_goes_with_the_game() {
    let disk = TestDisk::default();
    let first = play(&mut disk.open(), finished("game"), 1);
    disk.crash_after(1);
    disk.open().save_game(&mut GameRecord { elapsed_ms: 5, ..first }, 3 * WEEK);
    let mut store = disk.reopen();
    let record = store.find_game(ConnectFour, "game").unwrap();
    store.remove_game(&record);
    assert_eq!(games(&mut store), []);
}

#[test]
fn the_tab_that_archived_a_game_does_not_put_it_back() {
    let disk = TestDisk::default();
    let (mut one, mut two) = (disk.open(), disk.open());
    play(&mut one, finished("kept"), 1);
    two.remove_game(&play(&mut one, finished("removed"), 2));
    one.hear_other_tabs();
    assert_eq!(game_ids(&mut one), ["kept"]);
}
