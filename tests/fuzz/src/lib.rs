//! What the targets for stored values and backups share.

use parlour_records::{Disk, GameFilter, GameRecord, MemoryDisk, Player, Store, Trouble};

/// Every key with its text.
pub fn contents(disk: &MemoryDisk) -> Vec<(String, Option<String>)> {
    disk.keys().into_iter().map(|key| (key.clone(), disk.get(&key))).collect()
}

/// Whether the copies of unreadable text are so many that each new one may push another out.
pub fn is_crowded(store: &Store) -> bool {
    store.set_aside_count() >= 64
}

/// Whatever a store holds, its backup imports into an empty one, merges once, and loses no game.
pub fn assert_round_trip(store: &mut Store) {
    // A page gives every player an id before it makes a backup.
    let mut ids = 1..;
    store.identify_players(|| ids.next().unwrap());
    let backup = store.export();
    let mut other = Store::new(MemoryDisk::default());
    let done = other.import(&backup).expect("an export imports");
    assert!(done.is_kept);
    assert_eq!(other.next_trouble(), (done.unusable_parts > 0).then_some(Trouble::SetAside));
    if !is_crowded(&other) {
        assert_eq!(other.import(&backup).map(|done| done.changed), Ok(false));
    }
    // Only a merge clears away the versions that a crash left behind.
    store.import(&backup).expect("an export imports where it was made");
    // The import may have one more list: that of a player whom damage has taken off the first store's.
    let arrived = games_by_player(&mut other);
    for games in games_by_player(store) {
        assert!(arrived.contains(&games), "{games:?} is not among {arrived:?}");
    }
}

/// Each player's games, without the player's number, which an import may change.
fn games_by_player(store: &mut Store) -> Vec<Vec<String>> {
    let mut lists = Vec::new();
    for profile in store.players() {
        store.play_as(profile.id);
        let describe = |game: GameRecord| {
            format!("{:?}", GameRecord { id: game.match_id().to_owned(), player: Player::FIRST, ..game })
        };
        let mut games: Vec<String> =
            store.latest_games(GameFilter::default(), usize::MAX).into_iter().map(describe).collect();
        games.sort();
        // A match whose id is damaged comes back from its own backup under a sound one too.
        games.dedup();
        lists.extend((!games.is_empty()).then_some(games));
    }
    lists
}
