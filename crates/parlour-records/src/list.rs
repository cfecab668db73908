//! Lists of results. Merging is commutative and idempotent, so tabs and backups agree in any order.

use std::cmp::Ordering;

use parlour_core::hi_q::Start;
use serde_json::Value;

use crate::entry::LATEST_TIME;
use crate::format::{
    Fault, Format, MOST_ENTRIES, deserialize, read_entries, salvage_entries, versioned_entries,
};
use crate::save::LEVELS;
use crate::storage::Storage;
use crate::streak::join_streaks;
use crate::{Entry, GameId, Mark};

const EXAMPLE_ENTRY: &str = r#"{"id":"a","name":"A","renames":0,"when":0,"mark":{"win":{"ms":0}}}"#;

/// One stored list of results.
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
    /// The latest finishes at Hi-Q from a named start, newest first.
    Attempts(Start),
    /// The latest results in today's games, newest first.
    Days(GameId),
}

impl List {
    pub(crate) fn all() -> Vec<Self> {
        let mut all = vec![Self::TwoPlayer, Self::Timed, Self::Relaxed];
        all.extend(LEVELS.map(Self::Computer));
        all.extend(Start::NAMED.iter().flat_map(|&start| [Self::Pegs(start), Self::Attempts(start)]));
        all.extend(GameId::ALL.map(Self::Days));
        all
    }

    /// How many entries it keeps.
    pub fn room(self) -> usize {
        match self {
            Self::Attempts(_) => 20,
            Self::Days(_) => 60,
            _ => 10,
        }
    }

    fn order(self, a: &Entry, b: &Entry) -> Ordering {
        match (self, &a.mark, &b.mark) {
            (_, Mark::Day { day: a, .. }, Mark::Day { day: b, .. }) => b.cmp(a),
            (Self::Attempts(_), ..) => b.when.cmp(&a.when),
            _ => a.mark.rank().cmp(&b.mark.rank()).then(a.when.cmp(&b.when)),
        }
        .then_with(|| a.id.cmp(&b.id))
    }

    /// Versions are joined before any entry is cut, as one that is about to drop out may hold the later name.
    fn merged(self, mut entries: Vec<Entry>, others: &[Entry]) -> Vec<Entry> {
        for other in others.iter().filter(|other| self.check(other).is_ok()) {
            let mut entry = other.clone();
            if let Some(index) = entries.iter().position(|entry| entry.id == other.id) {
                let old = entries.remove(index);
                entry.merge(&old);
                if matches!(self, Self::Attempts(_)) {
                    // With an earlier time the entry could drop out, and come back with the next merge.
                    entry.when = old.when.max(other.when);
                }
            }
            let index = entries.partition_point(|ahead| self.order(ahead, &entry).is_lt());
            entries.insert(index, entry);
        }
        join_streaks(&mut entries);
        entries.truncate(self.room());
        entries
    }

    fn read_entry(self, value: &Value) -> Result<Entry, Fault> {
        let entry = deserialize(value, EXAMPLE_ENTRY)?;
        self.check(&entry).map(|()| entry)
    }

    fn check(self, entry: &Entry) -> Result<(), Fault> {
        entry.check()?;
        match (self, &entry.mark) {
            (Self::TwoPlayer | Self::Computer(_), Mark::Win { .. })
            | (Self::Timed, Mark::Timed { .. })
            | (Self::Relaxed, Mark::Relaxed { .. })
            | (Self::Pegs(_) | Self::Attempts(_), Mark::Pegs { .. })
            | (Self::Days(_), Mark::Day { .. }) => Ok(()),
            _ => Err(Fault::field("mark")),
        }
    }
}

impl Format for List {
    type Contents = Vec<Entry>;

    fn key(&self) -> String {
        match self {
            Self::TwoPlayer => "parlour.scores.connect-four.two-player".to_owned(),
            Self::Computer(level) => format!("parlour.scores.connect-four.level-{level}"),
            Self::Timed => "parlour.scores.match-3.timed".to_owned(),
            Self::Relaxed => "parlour.scores.match-3.relaxed".to_owned(),
            Self::Pegs(start) => format!("parlour.scores.hi-q.{start}"),
            Self::Attempts(start) => format!("parlour.attempts.hi-q.{start}"),
            Self::Days(game) => format!("parlour.days.{}", game.slug()),
        }
    }

    fn write(&self, entries: &Vec<Entry>) -> Value {
        versioned_entries(entries)
    }

    fn read(&self, value: &Value) -> Result<Vec<Entry>, Fault> {
        Ok(self.merged(Vec::new(), &read_entries(value, MOST_ENTRIES, |entry| self.read_entry(entry))?))
    }

    fn salvage(&self, text: &str) -> Option<Vec<Entry>> {
        Some(self.merged(Vec::new(), &salvage_entries(text, MOST_ENTRIES, |entry| self.read_entry(entry))))
    }
}

pub(crate) fn entries(storage: &mut Storage, list: List) -> Vec<Entry> {
    storage.read(&list).unwrap_or_default()
}

/// Returns whether the entries changed. `imported` is the value in a backup that `others` were read from.
pub(crate) fn merge(storage: &mut Storage, list: List, others: &[Entry], imported: Option<&Value>) -> bool {
    if !List::all().contains(&list) {
        return false;
    }
    let before = entries(storage, list);
    let after = list.merged(before.clone(), others);
    storage.update(&list, &before, &after, imported);
    after != before
}

pub(crate) fn submit(storage: &mut Storage, list: List, mut entry: Entry) -> Option<Entry> {
    for other in entries(storage, list) {
        if other.id == entry.id {
            if other.mark.rank() <= entry.mark.rank() {
                return Some(other);
            }
            entry.name = other.name;
        } else if matches!(list, List::Attempts(_)) || other.mark.rank() == entry.mark.rank() {
            // Time decides the order here, so the new entry must be the later even if the clock was set back.
            entry.when = entry.when.max(other.when + 1);
        }
    }
    entry.when = entry.when.min(LATEST_TIME);
    merge(storage, list, std::slice::from_ref(&entry), None);
    entries(storage, list).into_iter().find(|listed| listed.id == entry.id)
}

pub(crate) fn rename(storage: &mut Storage, list: List, id: &str, name: &str) -> Option<Entry> {
    let old = entries(storage, list).into_iter().find(|entry| entry.id == id)?;
    let entry = Entry { name: name.to_owned(), renames: old.renames.saturating_add(1), ..old };
    entry.check().ok()?;
    merge(storage, list, std::slice::from_ref(&entry), None);
    Some(entry)
}

pub(crate) fn clear_scores(storage: &mut Storage) {
    for list in List::all().into_iter().filter(|list| !matches!(list, List::Attempts(_) | List::Days(_))) {
        if storage.read(&list).is_some() {
            storage.write(&list.key(), None);
        }
    }
}
