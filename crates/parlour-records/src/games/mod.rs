//! Games. Each is one record, and starting or opening one touches no other.
//!
//! A game that is being played has a key of its own, so that a move writes little. Once it has ended and been
//! left it moves to the [`archive`], which is read only when someone asks for an old game.

mod archive;
mod friend_match;
mod game_record;
mod merging;
mod mode;
mod recent;
mod removals;
mod shared_match;
mod unfinished;

use std::collections::BTreeSet;

use parlour_core::Date;

pub(crate) use self::archive::{drop_oldest_moves, move_to_archive};
pub(crate) use self::friend_match::MatchProgress;
pub use self::friend_match::{EarlierGame, FriendMatch, LiveChannel, Resigned};
pub use self::game_record::{GameRecord, GameStage, Outcome, Standing, UnrankedReason};
pub(crate) use self::merging::{merge_all, merge_week};
pub(crate) use self::mode::COMPUTER_LEVELS;
pub use self::mode::{ExerciseSource, JourneyLevel, Mode, PerfectStep, QuickMatch, QuickPlayer};
pub(crate) use self::recent::RecentGames;
pub(crate) use self::removals::{Removal, Removals, discard, discard_all_of, remove};
pub(crate) use self::shared_match::{find_friend_match, give_matches_their_ids};
pub use self::unfinished::UnfinishedGame;
pub(crate) use self::unfinished::unfinished;
use crate::record::{LATEST_TIME, Record};
use crate::storage::Storage;
use crate::table::Rows;
use crate::{GameId, Player, keys};

/// Friends' matches have keys apart from Connect Four's other games, since the page reads them all as it opens.
const FRIENDS: &str = "friends";
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Which games a list shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameFilter {
    pub game: Option<GameId>,
    pub only_unfinished: bool,
}

impl GameFilter {
    fn takes(self, record: &GameRecord) -> bool {
        record.has_move()
            && self.game.is_none_or(|game| game == record.game())
            && !(self.only_unfinished && record.stage == GameStage::Over)
    }
}

fn key_in(group: &str, id: &str) -> String {
    format!("{}{group}.{id}", keys::GAMES)
}

fn own_key(record: &GameRecord) -> String {
    key_in(if record.is_friend_match() { FRIENDS } else { record.game().slug() }, &record.id)
}

/// Stores a game as changed at `now`, and sets its `saved_at`.
pub(crate) fn save(storage: &mut Storage, record: &mut GameRecord, now: u64) {
    let key = own_key(record);
    let stored = storage.read::<GameRecord>(&key);
    let in_archive = (stored.is_none() && record.saved_at > 0).then(|| archive::key_of(record));
    // It must count as later than every earlier version, even if the clock has been set back.
    match stored {
        // A game stays with the player who began it, although another player here may open a friend's link to it.
        Some(stored) => {
            (record.saved_at, record.player) = (record.saved_at.max(stored.saved_at), stored.player)
        }
        None => Removals::read(storage).catch_up(record),
    }
    record.saved_at = now.max(record.saved_at.saturating_add(1)).min(LATEST_TIME);
    storage.write(&key, record);
    if let Some(archive_key) = in_archive.filter(|_| storage.is_all_saved() && record.check().is_ok()) {
        archive::remove_from(storage, &archive_key, |old| old.id == record.id);
    }
}

pub(crate) fn find(storage: &mut Storage, game: GameId, id: &str) -> Option<GameRecord> {
    let mut groups = std::iter::once(game.slug()).chain((game == GameId::ConnectFour).then_some(FRIENDS));
    groups.find_map(|group| storage.read(&key_in(group, id))).or_else(|| archive::find(storage, game, id))
}

/// The latest first.
pub(crate) fn friend_matches(storage: &mut Storage, player: Player) -> Vec<GameRecord> {
    with_own_keys(storage, player, &key_in(FRIENDS, ""))
}

/// The games in progress, the latest first. Friends' matches are not among them.
pub(crate) fn underway(storage: &mut Storage, player: Player, game: GameId) -> Vec<GameRecord> {
    let mut records = with_own_keys(storage, player, &key_in(game.slug(), ""));
    records.retain(|record| record.stage == GameStage::Underway);
    records
}

/// Every try at the game of `date`, the latest first.
pub(crate) fn of_day(storage: &mut Storage, player: Player, game: GameId, date: Date) -> Vec<GameRecord> {
    // In eastern time zones the date begins up to a day earlier.
    let earliest = u64::try_from(date.days() - 1).unwrap_or(0) * DAY_MS;
    let mut records = with_own_keys(storage, player, &key_in(game.slug(), ""));
    records.extend(archive::mentioning(storage, game, &date.to_string(), earliest));
    // A crash can leave a game in two places.
    let mut records = Rows::of(records).entries;
    records.retain(|record| record.player == player && record.day == Some(date));
    sort(&mut records);
    records
}

/// The latest `count` games that have a move. It reads no more of the archive than it must.
pub(crate) fn latest(
    storage: &mut Storage,
    player: Player,
    filter: GameFilter,
    count: usize,
) -> Vec<GameRecord> {
    let mut records = with_own_keys(storage, player, keys::GAMES);
    // A crash can leave an earlier version of a game in the archive.
    let mut seen_ids = BTreeSet::new();
    // Not `collect`, which would add a copy of the standard sort to each page.
    seen_ids.extend(records.iter().map(|record| record.id.clone()));
    records.retain(|record| filter.takes(record));
    for (key, week_end) in archive::weeks(storage, filter.game) {
        if filter.only_unfinished
            || records.iter().filter(|record| record.saved_at >= week_end).count() >= count
        {
            break;
        }
        let mut archived = archive::read(storage, &key);
        archived.retain(|record| {
            seen_ids.insert(record.id.clone()) && record.player == player && filter.takes(record)
        });
        records.extend(archived);
    }
    sort(&mut records);
    records.truncate(count);
    records
}

/// Every player's games, each in its latest version, the latest first.
pub(crate) fn all(storage: &mut Storage) -> Vec<GameRecord> {
    let mut records = all_by_id(storage);
    sort(&mut records);
    records
}

/// The same in order of id.
pub(crate) fn all_by_id(storage: &mut Storage) -> Vec<GameRecord> {
    Rows::of(all_copies(storage).into_iter().map(|(_, record)| record).collect()).entries
}

/// Looks a game up in what [`all_by_id`] gave.
pub(crate) fn with_id<'a>(games: &'a [GameRecord], id: &str) -> Option<&'a GameRecord> {
    games.binary_search_by(|game| game.id.as_str().cmp(id)).ok().map(|index| &games[index])
}

/// Every stored version of every game, with its key.
fn all_copies(storage: &mut Storage) -> Vec<(String, GameRecord)> {
    let mut copies = Vec::new();
    for key in storage.keys(keys::GAMES) {
        copies.extend(storage.read(&key).map(|record| (key, record)));
    }
    for (key, _) in archive::weeks(storage, None) {
        copies.extend(archive::read(storage, &key).into_iter().map(|record| (key.clone(), record)));
    }
    copies
}

fn with_own_keys(storage: &mut Storage, player: Player, prefix: &str) -> Vec<GameRecord> {
    let mut records: Vec<GameRecord> =
        storage.keys(prefix).iter().filter_map(|key| storage.read(key)).collect();
    records.retain(|record| record.player == player);
    sort(&mut records);
    records
}

fn sort(records: &mut [GameRecord]) {
    crate::sort_by(records, |one, other| (other.saved_at, &other.id).cmp(&(one.saved_at, &one.id)));
}
