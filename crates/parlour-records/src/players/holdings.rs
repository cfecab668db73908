//! How much a player has, for telling them what a removal takes or an import brought.

use super::Player;
use crate::progress::{PegVerdict, rows_of};
use crate::storage::Storage;
use crate::{Day, GameRecord, GemPuzzleTick, JourneyLevel, LevelProgress, keys};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// Those that have a move.
    pub games: usize,
    /// In Match-3's journey and its puzzles.
    pub stars: u32,
    /// Finished games of the days.
    pub day_results: usize,
}

impl Holdings {
    /// What has been added since `before`.
    pub(crate) fn since(self, before: Self) -> Self {
        Self {
            games: self.games.saturating_sub(before.games),
            stars: self.stars.saturating_sub(before.stars),
            day_results: self.day_results.saturating_sub(before.day_results),
        }
    }
}

/// `games` are everyone's.
pub(crate) fn holdings(storage: &mut Storage, player: Player, games: &[GameRecord]) -> Holdings {
    Holdings {
        games: games.iter().filter(|game| game.player == player && game.has_move()).count(),
        stars: star_count(storage, player),
        day_results: rows_of::<Day>(storage, player).iter().filter(|day| day.result.is_some()).count(),
    }
}

pub(crate) fn star_count(storage: &mut Storage, player: Player) -> u32 {
    let levels = rows_of::<LevelProgress>(storage, player);
    let on_the_map = levels.iter().filter(|level| matches!(level.id, JourneyLevel::Number(_)));
    let of_levels: u32 = on_the_map.map(|level| level.stars).sum();
    of_levels + rows_of::<GemPuzzleTick>(storage, player).iter().filter(|tick| tick.has_star).count() as u32
}

/// Whether a player's key holds something that they did, and not what a page notes as soon as it opens.
pub(crate) fn is_earned(key: &str) -> bool {
    let kind = key.split('.').nth(3).unwrap_or_default();
    kind != keys::RECENT_GAMES && kind != <PegVerdict as crate::Progress>::NAME
}

/// All that the player has earned, as it is stored.
pub(crate) fn progress_texts(storage: &mut Storage, player: Player) -> Vec<String> {
    let keys = storage.keys(&keys::all_of(player));
    keys.iter().filter(|key| is_earned(key)).filter_map(|key| storage.text(key)).collect()
}
