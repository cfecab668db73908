//! The top 10s, which all players share.

use std::cmp::{Ordering, Reverse};

use parlour_core::hi_q::Start;
use serde::{Deserialize, Serialize};

use crate::games::COMPUTER_LEVELS;
use crate::keys;
use crate::record::{Fault, LATEST_TIME, Record, keep_greater, require, require_id, require_time};
use crate::storage::Storage;
use crate::table::{Row, Rows};

/// The longest stored name. Forty characters of any script fit, combining marks and all.
pub const LONGEST_NAME_BYTES: usize = 1200;
/// What is stored for a player who has given no name, whatever the language. Pages show it translated.
pub const DEFAULT_NAME: &str = "Player";

/// One top 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// The fastest two-player wins at Connect Four.
    TwoPlayer,
    /// The fastest wins against the computer at one level, from 1.
    Computer(u8),
    /// The best timed games of Match-3.
    Timed,
    /// The best relaxed games of Match-3.
    Relaxed,
    /// The best finishes at Hi-Q from a named start.
    Pegs(Start),
}

/// One result in a top 10.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopTenEntry {
    /// The game that made it. A list holds one entry for each.
    pub id: String,
    pub name: String,
    /// How often the name was edited, so that a merge keeps the latest.
    pub renames: u32,
    /// When it was made, in milliseconds since 1970.
    pub when: u64,
    #[serde(rename = "mark")]
    pub score: Score,
}

/// What was achieved. Times are milliseconds of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// A win at Connect Four.
    Win { ms: u32 },
    /// A timed game of Match-3.
    Timed { score: u32, level: u32, ms: u32 },
    /// A relaxed game of Match-3. Clearing the last level ranks above only reaching it.
    Relaxed { level: u32, won: bool, swaps: u32, score: u32 },
    /// A finish at Hi-Q.
    Pegs { pegs: u32, centre: bool, assisted: bool, ms: u32 },
}

impl List {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let pegs = Start::NAMED.iter().copied().map(Self::Pegs);
        let others = [Self::TwoPlayer, Self::Timed, Self::Relaxed].into_iter();
        others.chain(COMPUTER_LEVELS.map(Self::Computer)).chain(pegs).find(|list| list.name() == name)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::TwoPlayer => "connect-four.two-player".to_owned(),
            Self::Computer(level) => format!("connect-four.level-{level}"),
            Self::Timed => "match-3.timed".to_owned(),
            Self::Relaxed => "match-3.relaxed".to_owned(),
            Self::Pegs(start) => format!("hi-q.{start}"),
        }
    }

    pub(crate) fn takes(self, score: &Score) -> bool {
        matches!(
            (self, score),
            (Self::TwoPlayer | Self::Computer(_), Score::Win { .. })
                | (Self::Timed, Score::Timed { .. })
                | (Self::Relaxed, Score::Relaxed { .. })
                | (Self::Pegs(_), Score::Pegs { .. })
        )
    }
}

impl Score {
    /// Lower is better.
    fn rank(&self) -> [u32; 4] {
        match *self {
            Self::Win { ms } => [ms, 0, 0, 0],
            Self::Timed { score, .. } => [!score, 0, 0, 0],
            Self::Relaxed { level, won: true, swaps, .. } => [!level, 0, swaps, 0],
            // Few swaps on a level that was not cleared only mean giving up early.
            Self::Relaxed { level, won: false, swaps, score } => [!level, 1, !score, swaps],
            Self::Pegs { pegs, centre, assisted, ms } => [pegs, (!centre).into(), assisted.into(), ms],
        }
    }
}

impl Record for TopTenEntry {
    /// Takes the better score and the later name.
    fn merge(&mut self, mut other: Self) {
        (self.renames, self.name) = (self.renames, self.name.clone()).max((other.renames, other.name));
        (other.renames, other.name) = (self.renames, self.name.clone());
        keep_greater(self, other, |entry| Reverse((entry.score.rank(), entry.when)));
    }

    fn check(&self) -> Result<(), Fault> {
        require_id(&self.id)?;
        require_time(self.when, "when")?;
        require(is_valid_name(&self.name), "name")?;
        require(!matches!(self.score, Score::Pegs { pegs: 0 | 33.., .. }), "pegs")
    }
}

impl Row for TopTenEntry {
    type Id = String;
    const ROOM: usize = 10;

    fn id(&self) -> &String {
        &self.id
    }

    fn precedence(&self, other: &Self) -> Ordering {
        (self.score.rank(), self.when, &self.id).cmp(&(other.score.rank(), other.when, &other.id))
    }
}

pub(crate) fn is_valid_name(name: &str) -> bool {
    !name.trim().is_empty() && name.len() <= LONGEST_NAME_BYTES
}

/// The best first.
pub(crate) fn entries(storage: &mut Storage, list: List) -> Vec<TopTenEntry> {
    let table = storage.read::<Rows<TopTenEntry>>(&keys::top_ten(list));
    let mut entries = table.map(|table| table.entries).unwrap_or_default();
    entries.retain(|entry| list.takes(&entry.score));
    crate::sort_by(&mut entries, TopTenEntry::precedence);
    entries
}

pub(crate) fn submit(storage: &mut Storage, list: List, mut entry: TopTenEntry) {
    for other in entries(storage, list) {
        if other.id == entry.id {
            if other.score.rank() <= entry.score.rank() {
                return;
            }
            entry.name = other.name;
        } else if other.score.rank() == entry.score.rank() {
            // On a tie the earlier entry stays ahead, even if the clock has been set back since.
            entry.when = entry.when.max(other.when + 1);
        }
    }
    add(storage, list, TopTenEntry { when: entry.when.min(LATEST_TIME), ..entry });
}

pub(crate) fn rename(storage: &mut Storage, list: List, id: &str, name: &str) {
    if let Some(old) = entries(storage, list).into_iter().find(|entry| entry.id == id) {
        add(
            storage,
            list,
            TopTenEntry { name: name.to_owned(), renames: old.renames.saturating_add(1), ..old },
        );
    }
}

fn add(storage: &mut Storage, list: List, entry: TopTenEntry) {
    if list.takes(&entry.score) && entry.check().is_ok() {
        storage.merge(&keys::top_ten(list), Rows::of(vec![entry]));
    }
}

pub(crate) fn clear_all(storage: &mut Storage) {
    for key in storage.keys(keys::TOP_TENS) {
        if storage.read::<Rows<TopTenEntry>>(&key).is_some() {
            storage.put(&key, None);
        }
    }
}
