//! Storage that holds all that a browser allows.

use parlour_records::{GameRecord, Trouble};

use crate::support::*;

/// Nothing here replays a game, so any text stands in for a long one's moves.
fn with_long_moves(record: GameRecord, saved_at: u64, length: usize) -> GameRecord {
    GameRecord { saved_at, round: format!("moves={}&first=black", "1".repeat(length)), ..record }
}

#[test]
fn making_room_drops_only_the_oldest_finished_games_moves_and_only_when_nearly_full() {
    let mut records = vec![with_long_moves(underway("open", "4"), 1, 9000)];
    records.push(with_long_moves(
        GameRecord { mode: friend_match("", "").mode, ..finished("match") },
        2,
        9000,
    ));
    records.extend((1..=100).map(|number| with_long_moves(finished(number), number * WEEK / 3, 9000)));
    let disk = TestDisk::default();
    disk.open().import(&backup_of_games(&records)).unwrap();
    disk.leave_room(Some(200_000));
    let mut store = disk.open();
    assert_eq!((store.make_room(), troubles(&mut store)), (0, vec![]));

    disk.leave_room(Some(10_000));
    let mut store = disk.open();
    let whole = store.export();
    assert_eq!(troubles(&mut store), [Trouble::NearlyFull]);
    assert!(games(&mut store).iter().eq(records.iter().rev()), "being told drops nothing");
    assert_eq!((store.make_room(), store.is_nearly_full()), (56, false));
    let mut expected = records.clone();
    for record in &mut expected[2..58] {
        (record.round, record.has_lost_moves) = ("first=black".to_owned(), true);
    }
    assert!(games(&mut store).iter().eq(expected.iter().rev()));

    disk.leave_room(None);
    store.import(&whole).unwrap();
    assert!(games(&mut store).iter().eq(records.iter().rev()), "a backup brings the moves back");
}

#[test]
fn a_full_storage_exports_whole_and_imports_into_the_same_room() {
    let (over, open) = (finished(""), underway("", "4"));
    let record = |number: u64| {
        let like = if number < 500 { &open } else { &over };
        with_long_moves(GameRecord { id: number.to_string(), ..like.clone() }, number * WEEK / 100, 280)
    };
    let records: Vec<GameRecord> = (0..10_500).map(record).collect();
    let (disk, other) = (TestDisk::default(), TestDisk::default());
    disk.open().import(&backup_of_games(&records)).unwrap();
    assert!(disk.size() > 5_000_000, "{}", disk.size());
    disk.leave_room(Some(0));
    other.leave_room(Some(disk.size()));
    let mut store = other.open();
    assert!(store.import(&disk.open().export()).unwrap().is_kept);
    assert!(other.contents() == disk.contents());
    assert!(games(&mut store).iter().eq(records.iter().rev()));
}
