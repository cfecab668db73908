//! Remembering which games were removed, so that an old backup does not bring them back.

use serde::{Deserialize, Serialize};

use super::{GameRecord, MatchProgress, Mode, archive, own_key};
use crate::record::{Fault, Record, is_default, keep_greater, require_id, require_time};
use crate::storage::Storage;
use crate::table::{Row, Rows};
use crate::{Player, keys};

/// The version of a game that was removed. A greater one has been played on, or brought back on purpose.
///
/// Removals and versions must have one order between them, or the order of imports would matter.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removal {
    pub id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub advance: MatchProgress,
    pub saved_at: u64,
    /// The remover's seat in a friend's match. The opponent's record of it may be on the same device, and stays.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_red: Option<bool>,
}

impl Record for Removal {
    fn merge(&mut self, other: Self) {
        keep_greater(self, other, |removal| (removal.advance, removal.saved_at, removal.was_red));
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require_time(self.saved_at, "saved_at")
    }
}

impl Row for Removal {
    type Id = String;

    fn id(&self) -> &String {
        &self.id
    }
}

/// In order of id.
pub(crate) struct Removals(Vec<Removal>);

impl Removals {
    pub fn read(storage: &mut Storage) -> Self {
        Self(
            storage.read::<Rows<Removal>>(keys::REMOVED_GAMES).map(|table| table.entries).unwrap_or_default(),
        )
    }

    fn find(&self, id: &str) -> Option<&Removal> {
        self.0.binary_search_by(|removal| removal.id.as_str().cmp(id)).ok().map(|index| &self.0[index])
    }

    pub fn covers(&self, record: &GameRecord) -> bool {
        self.find(&record.id).is_some_and(|removal| {
            let is_same_seat = removal.was_red.is_none() || removal.was_red == record.is_red_in_match();
            is_same_seat && record.version() <= (removal.advance, removal.saved_at)
        })
    }

    /// Raises a game's version to that of its removal, if it has one, so that saving the game brings it back.
    pub fn catch_up(&self, record: &mut GameRecord) {
        let Some(removal) = self.find(&record.id) else { return };
        record.saved_at = record.saved_at.max(removal.saved_at);
        if record.version().0 < removal.advance
            && let Mode::Friend(friend_match) = &mut record.mode
        {
            friend_match.rewinds = removal.advance.rewinds.saturating_add(1);
        }
    }
}

pub(crate) fn remove(storage: &mut Storage, record: &GameRecord) {
    let (advance, saved_at) = record.version();
    let removal = Removal { id: record.id.clone(), advance, saved_at, was_red: record.is_red_in_match() };
    storage.merge(keys::REMOVED_GAMES, Rows::of(vec![removal]));
    discard(storage, record);
}

/// Takes a game out of storage. A backup that has it brings it back.
pub(crate) fn discard(storage: &mut Storage, record: &GameRecord) {
    archive::remove_every_copy(storage, record);
    if storage.read::<GameRecord>(&own_key(record)).is_some() {
        storage.put(&own_key(record), None);
    }
}

/// The same for all of one player's games.
pub(crate) fn discard_all_of(storage: &mut Storage, player: Player) {
    for (key, _) in archive::weeks(storage, None) {
        archive::remove_from(storage, &key, |record| record.player == player);
    }
    for key in storage.keys(keys::GAMES) {
        if storage.read::<GameRecord>(&key).is_some_and(|record| record.player == player) {
            storage.put(&key, None);
        }
    }
}
