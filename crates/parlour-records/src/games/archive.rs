//! The archive of games that have ended and been left. Each of the three games has one key for each week, so
//! the latest are found without reading the rest, and every device puts a game under the same key.

use super::{DAY_MS, GameRecord, own_key};
use crate::storage::Storage;
use crate::table::Rows;
use crate::{GameId, keys, record};

const WEEK_MS: u64 = 7 * DAY_MS;

pub(super) fn key_of(record: &GameRecord) -> String {
    format!("{}{}.{}", keys::ARCHIVE, record.game().slug(), record.saved_at / WEEK_MS)
}

/// The key of each week that has games and the time at which it ends, the latest first.
pub(super) fn weeks(storage: &Storage, game: Option<GameId>) -> Vec<(String, u64)> {
    let with_end = |key: String| {
        let week: u32 = key.rsplit('.').next()?.parse().ok()?;
        Some((key, (u64::from(week) + 1) * WEEK_MS))
    };
    let prefix = [keys::ARCHIVE, game.map_or("", GameId::slug)].concat();
    let mut weeks: Vec<_> = storage.keys(&prefix).into_iter().filter_map(with_end).collect();
    crate::sort_by_key(&mut weeks, |&(_, end)| std::cmp::Reverse(end));
    weeks
}

pub(super) fn read(storage: &mut Storage, key: &str) -> Vec<GameRecord> {
    storage.read::<Rows<GameRecord>>(key).map(|table| table.entries).unwrap_or_default()
}

pub(super) fn find(storage: &mut Storage, game: GameId, id: &str) -> Option<GameRecord> {
    mentioning(storage, game, id, 0).find(|record| record.id == id)
}

/// The games of each week since `earliest` whose text has `value` as a string, the latest week first. Searching
/// a week's text is many times quicker than reading its games.
pub(super) fn mentioning(
    storage: &mut Storage,
    game: GameId,
    value: &str,
    earliest: u64,
) -> impl Iterator<Item = GameRecord> {
    let as_written = record::write_part(&value).to_string();
    let weeks = weeks(storage, Some(game)).into_iter().take_while(move |&(_, end)| end > earliest);
    weeks.flat_map(move |(key, _)| match storage.text(&key) {
        Some(text) if text.contains(&as_written) => read(storage, &key),
        _ => Vec::new(),
    })
}

/// Moves a game that has been left from its own key to the archive, if it has ended.
pub(crate) fn move_to_archive(storage: &mut Storage, game: GameId, id: &str) {
    let stored = storage.read::<GameRecord>(&super::key_in(game.slug(), id));
    let Some(record) = stored.filter(|record| record.belongs_in_archive() && storage.is_all_saved()) else {
        return;
    };
    let own_key = own_key(&record);
    storage.merge(&key_of(&record), Rows::of(vec![record]));
    if storage.is_all_saved() {
        storage.put(&own_key, None);
    }
}

/// A crash or a second tab may have left earlier versions in other weeks, which would otherwise come to light.
pub(super) fn remove_every_copy(storage: &mut Storage, record: &GameRecord) {
    let as_written = record::write_part(&record.id).to_string();
    for (key, _) in weeks(storage, Some(record.game())).into_iter().rev() {
        if storage.text(&key).is_some_and(|text| text.contains(&as_written)) {
            remove_from(storage, &key, |old| old.id == record.id);
        }
    }
}

pub(super) fn remove_from(storage: &mut Storage, key: &str, has_to_go: impl Fn(&GameRecord) -> bool) {
    let mut entries = read(storage, key);
    match entries.extract_if(.., |record| has_to_go(record)).count() {
        0 => {}
        _ if entries.is_empty() => storage.put(key, None),
        _ => storage.write(key, &Rows { entries }),
    }
}

/// Drops the moves of the oldest finished games until about `bytes` are freed. Returns how many games lost them.
pub(crate) fn drop_oldest_moves(storage: &mut Storage, bytes: usize) -> usize {
    let (mut freed, mut game_count) = (0, 0);
    for (key, _) in weeks(storage, None).into_iter().rev() {
        let (mut entries, count_before) = (read(storage, &key), game_count);
        let mut oldest_first: Vec<&mut GameRecord> = entries.iter_mut().collect();
        crate::sort_by_key(&mut oldest_first, |record| record.saved_at);
        for record in oldest_first {
            let mut shortened = record.clone();
            shortened.drop_moves();
            // The mark that says that the moves are gone can take more room than the moves of a short game.
            let size = |record: &GameRecord| record::write_part(record).to_string().len();
            let saving = size(record).saturating_sub(size(&shortened));
            if saving > 0 && freed < bytes {
                (*record, freed, game_count) = (shortened, freed + saving, game_count + 1);
            }
        }
        if game_count > count_before {
            storage.write(&key, &Rows { entries });
        }
        if freed >= bytes {
            break;
        }
    }
    game_count
}
