//! Two people who have played each other on their own devices may both bring that match to a shared one.
//!
//! Each keeps a record of it, with their own seat. The first record has the match's id, and a later one has its
//! player's number added.

use parlour_core::connect_four::Colour;

use super::{FRIENDS, GameRecord, Mode, key_in};
use crate::Player;
use crate::storage::Storage;

/// A match's own id is in hex, so it never holds this.
const BEFORE_PLAYER: char = '-';

fn match_id(record_id: &str) -> &str {
    record_id.split_once(BEFORE_PLAYER).map_or(record_id, |(match_id, _)| match_id)
}

fn later_id(match_id: &str, player: Player) -> String {
    format!("{match_id}{BEFORE_PLAYER}{}", player.number())
}

impl GameRecord {
    /// The id that a friend's match has in its links.
    pub fn match_id(&self) -> &str {
        match_id(&self.id)
    }

    /// The player's seat, if this is a friend's match.
    pub(crate) fn is_red_in_match(&self) -> Option<bool> {
        if let Mode::Friend(friend_match) = &self.mode {
            Some(friend_match.side == Colour::Red)
        } else {
            None
        }
    }
}

/// The player's own record of a match, or else the first player's who has one. `id` is the match's or a record's.
pub(crate) fn find_friend_match(storage: &mut Storage, player: Player, id: &str) -> Option<GameRecord> {
    let ids = [later_id(match_id(id), player), match_id(id).to_owned()];
    ids.iter().find_map(|id| storage.read(&key_in(FRIENDS, id)))
}

/// Gives each `arriving` match the id of its player's record among the `stored` games, or else one that nobody has.
pub(crate) fn give_matches_their_ids(arriving: &mut [GameRecord], stored: &[GameRecord]) {
    let matches = stored.iter().filter(|record| record.is_friend_match());
    let mut holders: Vec<(String, Player)> =
        matches.map(|record| (record.id.clone(), record.player)).collect();
    for record in arriving.iter_mut().filter(|record| record.is_friend_match()) {
        let (first, later) = (record.match_id().to_owned(), later_id(record.match_id(), record.player));
        let is_later =
            holders.iter().any(|(id, player)| *id == later || *id == first && *player != record.player);
        record.id = if is_later { later } else { first };
        holders.push((record.id.clone(), record.player));
    }
}
