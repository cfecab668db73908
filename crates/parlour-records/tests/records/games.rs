//! Saving, finding and listing games.

use parlour_records::GameId::{ConnectFour, HiQ};
use parlour_records::{Disk, GameFilter, GameRecord, Trouble};

use crate::support::*;

#[test]
fn no_game_is_dropped_by_count() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    for number in 0..250 {
        play(&mut store, underway(format!("u{number}"), "4"), number);
        play(&mut store, friend_match(format!("m{number}"), "4"), number);
        play(&mut store, finished(format!("f{number}")), number * WEEK / 4);
    }
    let mut store = disk.open();
    assert_eq!((store.games_underway(ConnectFour).len(), store.friend_matches().len()), (250, 250));
    assert_eq!(games(&mut store).len(), 750);
}

#[test]
fn a_move_writes_only_its_own_game_and_is_later_whatever_the_clock_says() {
    let disk = TestDisk::holding(&rows(STORED));
    let mut store = disk.open();
    play(&mut store, underway("game", "4"), 900);
    let record = play(&mut store, underway("game", "44"), 100);
    assert_eq!((disk.writes(), record.saved_at), (2, 901));
}

#[test]
fn a_list_has_the_latest_first_and_can_be_narrowed() {
    let mut store = new_store();
    play(&mut store, finished("old"), WEEK);
    play(&mut store, underway("open", "4"), 2 * WEEK);
    play(&mut store, finished("new"), 3 * WEEK);
    play(&mut store, underway("no move", ""), 4 * WEEK);
    let mut listed = |game, only_unfinished, count| -> Vec<String> {
        store
            .latest_games(GameFilter { game, only_unfinished }, count)
            .into_iter()
            .map(|game| game.id)
            .collect()
    };
    assert_eq!(listed(None, false, 9), ["new", "open", "old"]);
    assert_eq!(listed(Some(ConnectFour), false, 1), ["new"]);
    assert_eq!(listed(None, true, 9), ["open"]);
    assert!(listed(Some(HiQ), false, 9).is_empty());
}

#[test]
fn a_finished_game_keeps_its_own_key_until_its_result_is_recorded() {
    let disk = TestDisk::default();
    let mut store = disk.open();
    play(&mut store, GameRecord { awaits_recording: true, ..finished("game") }, 1);
    assert_eq!(disk.keys(), ["parlour.game.connect-four.game"]);
    play(&mut store, finished("game"), 2);
    assert_eq!(disk.keys(), ["parlour.archive.connect-four.0"]);
}

#[test]
fn a_version_that_cannot_be_stored_leaves_the_archived_one() {
    let mut store = new_store();
    let record = play(&mut store, finished("game"), 1);
    store.save_game(&mut GameRecord { round: "x".repeat(40_000), ..record.clone() }, 2);
    assert_eq!((games(&mut store), troubles(&mut store)), (vec![record], vec![Trouble::NotKept]));
}

#[test]
fn a_try_that_a_crash_left_in_two_places_counts_once() {
    let (disk, date) = (TestDisk::default(), "1970-01-01".parse().unwrap());
    disk.crash_after(2);
    let record = play(&mut disk.open(), GameRecord { day: Some(date), ..finished("game") }, 1);
    assert_eq!((disk.keys().len(), disk.reopen().games_of_day(ConnectFour, date)), (2, vec![record]));
}
