//! The name of every key in storage, and the type of record under it.

use parlour_extras as extras;
use serde_json::Value;

use crate::games::{self, GameRecord, RecentGames, Removal};
use crate::progress::*;
use crate::record::{self, Fault, Record, require};
use crate::storage::Storage;
use crate::table::{Row, Rows};
use crate::{GameId, List, Player, Profile, TopTenEntry};

/// Every release's keys start with this.
pub(crate) const PREFIX: &str = "parlour.";
pub(crate) const SETTINGS: &str = "parlour.shared.settings";
pub(crate) const PLAYERS: &str = "parlour.shared.players";
pub(crate) const THIS_DEVICE: &str = "parlour.shared.this-device";
pub(crate) const REMOVED_GAMES: &str = "parlour.shared.removed-games";
pub(crate) const TOP_TENS: &str = "parlour.shared.top-10.";
pub(crate) const GAMES: &str = "parlour.game.";
pub(crate) const ARCHIVE: &str = "parlour.archive.";
pub(crate) const SET_ASIDE: &str = "parlour.set-aside.";
/// Written and removed at once, to notice blocked or full storage.
pub(crate) const PROBE: &str = "parlour.probe";

pub(crate) const OF_PLAYERS: &str = "parlour.player.";
pub(crate) const RECENT_GAMES: &str = "recent-games";

pub(crate) fn top_ten(list: List) -> String {
    format!("{TOP_TENS}{}", list.name())
}

/// With an empty `part`, it is also what the keys of all the parts start with.
pub(crate) fn progress<P: Progress>(player: Player, part: &str) -> String {
    of_player(player, P::NAME, part)
}

pub(crate) fn recent_games(player: Player, game: GameId) -> String {
    of_player(player, RECENT_GAMES, game.slug())
}

fn of_player(Player(number): Player, name: &str, part: &str) -> String {
    let dot = if part.is_empty() { "" } else { "." };
    format!("{OF_PLAYERS}{number}.{name}{dot}{part}")
}

/// What all of a player's keys start with.
pub(crate) fn all_of(player: Player) -> String {
    of_player(player, "", "")
}

/// The player whose key it is, if it is anyone's.
pub(crate) fn owner(key: &str) -> Option<Player> {
    let player = Player(key.strip_prefix(OF_PLAYERS)?.split('.').next()?.parse().ok()?);
    key.starts_with(&all_of(player)).then_some(player)
}

/// The same key of another player's.
pub(crate) fn with_owner(key: &str, player: Player) -> String {
    all_of(player) + key.splitn(4, '.').nth(3).unwrap_or_default()
}

/// What can be done with a value by someone who knows only its key. A page needs that only for a backup, the
/// migration or a clash between tabs, so this code is among its extras.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// Whether a value is sound, and belongs under the key.
    pub check: fn(&str, &Value) -> Result<(), Fault>,
    /// Merges a value that has been checked into the one under the key.
    pub merge: fn(&mut Storage, &str, &Value),
    /// The sound parts of what is stored under the key.
    pub read: fn(&mut Storage, &str) -> Option<Value>,
}

impl Format {
    /// There is none for the settings, which are replaced and not merged, or for a single game.
    pub(crate) fn of_key(key: &str) -> Option<Self> {
        if owner(key).is_some() {
            let name = key.split('.').nth(3)?;
            return Self::OF_PLAYERS.iter().find(|(known, _)| *known == name).map(|&(_, format)| format);
        }
        match key {
            PLAYERS => Some(Self::of::<Rows<Profile>>()),
            REMOVED_GAMES => Some(Self::of::<Rows<Removal>>()),
            _ if key.starts_with(ARCHIVE) => Some(Self::OF_ARCHIVE),
            _ => List::named(key.strip_prefix(TOP_TENS)?).map(|_| Self::OF_TOP_TEN),
        }
    }

    const OF_ARCHIVE: Self = Self {
        merge: |storage, key, value| {
            extras::run(|| record::read(value).map(|week| games::merge_week(storage, key, week))).ok();
        },
        ..Self::of::<Rows<GameRecord>>()
    };

    /// A top 10 is checked for scores of another game, which would be hidden but could still push this game's out.
    const OF_TOP_TEN: Self = Self {
        check: |key, value| {
            let list = key.strip_prefix(TOP_TENS).and_then(List::named);
            let belongs =
                |entry: &TopTenEntry| require(list.is_some_and(|list| list.takes(&entry.score)), "mark");
            extras::run(|| check_rows(value, belongs))
        },
        ..Self::of::<Rows<TopTenEntry>>()
    };

    const OF_PLAYERS: [(&str, Self); 18] = [
        (RECENT_GAMES, Self::of::<RecentGames>()),
        Self::of_progress::<Day>(),
        Self::of_progress::<Streak>(),
        Self::of_progress::<ComputerGame>(),
        Self::of_progress::<PuzzleAttempt>(),
        Self::of_progress::<Mistake>(),
        Self::of_progress::<LessonTick>(),
        Self::of_progress::<DrillProgress>(),
        Self::of_progress::<PerfectRun>(),
        Self::of_progress::<PerfectSlip>(),
        Self::of_progress::<LevelProgress>(),
        Self::of_progress::<GemPuzzleTick>(),
        Self::of_progress::<BoardBest>(),
        Self::of_progress::<FewestMoves>(),
        Self::of_progress::<PegAttempt>(),
        Self::of_progress::<CourseTick>(),
        Self::of_progress::<EditorDrawing>(),
        Self::of_progress::<PegVerdict>(),
    ];

    const fn of_progress<P: Progress>() -> (&'static str, Self) {
        // A row in the wrong part would be counted twice, as the right part may have the same row.
        let check = |key: &str, value: &Value| {
            let part = key.splitn(5, '.').nth(4).unwrap_or_default();
            extras::run(|| check_rows(value, |row: &P| require(row.part() == part, "id")))
        };
        (P::NAME, Self { check, ..Self::of::<Rows<P>>() })
    }

    const fn of<R: Record>() -> Self {
        Self {
            check: |_, value| extras::run(|| record::read::<R>(value).map(drop)),
            merge: |storage, key, value| {
                extras::run(|| record::read::<R>(value).map(|record| storage.merge(key, record))).ok();
            },
            read: |storage, key| extras::run(|| storage.read::<R>(key).map(|record| record::write(&record))),
        }
    }
}

/// Checks a table's rows in the order in which they are written, so that a fault names the right one.
fn check_rows<R: Row>(value: &Value, belongs: impl Fn(&R) -> Result<(), Fault>) -> Result<(), Fault> {
    record::require_version(value, record::VERSION)?;
    let mut rows = value["entries"].as_array().ok_or_else(|| Fault::field("entries"))?.iter().enumerate();
    rows.try_for_each(|(index, row)| {
        record::read_part(row).and_then(|row| belongs(&row)).map_err(|fault| fault.in_entry(index))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fixture is what holds later releases to this version's formats.
    #[test]
    fn the_fixture_has_every_kind_of_record() {
        let fixture = include_str!("../tests/records/fixtures/stored-v2.tsv");
        let of_players = Format::OF_PLAYERS.map(|(name, _)| of_player(Player::FIRST, name, ""));
        let others = [SETTINGS, PLAYERS, REMOVED_GAMES, TOP_TENS, GAMES, ARCHIVE, SET_ASIDE];
        for key in of_players.iter().map(String::as_str).chain(others) {
            assert!(fixture.lines().any(|row| row.starts_with(key)), "{key}");
        }
    }
}
