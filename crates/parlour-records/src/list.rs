//! Lists of results. Merging is commutative and idempotent, so tabs and backups agree in any order.

use std::cmp::Ordering;

use parlour_core::hi_q::Start;
use serde_json::Value;

use crate::entry::LATEST_TIME;
use crate::format::{Fault, Format, MOST_ENTRIES, objects_in, read_entries, sealed_entries, typed};
use crate::save::LEVELS;
use crate::streak::join_streaks;
use crate::{Entry, GameId, Mark, Store};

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

    pub(crate) fn key(self) -> String {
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
                entry.absorb(&old);
                if matches!(self, Self::Attempts(_)) {
                    // No version may sink an entry, or it could drop out and come back with the next merge.
                    entry.when = old.when.max(other.when);
                }
            }
            let place = entries.partition_point(|ahead| self.order(ahead, &entry).is_lt());
            entries.insert(place, entry);
        }
        join_streaks(&mut entries);
        entries.truncate(self.room());
        entries
    }

    fn read_entry(self, value: &Value) -> Result<Entry, Fault> {
        let entry = typed(value)?;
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
            _ => Err(Fault::damaged("it belongs to another game")),
        }
    }
}

impl Format for List {
    type Contents = Vec<Entry>;

    fn read(&self, value: &Value) -> Result<Vec<Entry>, Fault> {
        Ok(self.merged(Vec::new(), &read_entries(value, |entry| self.read_entry(entry))?))
    }

    fn salvage(&self, text: &str) -> Option<Vec<Entry>> {
        let sound = objects_in(text).filter_map(|value| self.read_entry(&value).ok());
        Some(self.merged(Vec::new(), &sound.take(MOST_ENTRIES).collect::<Vec<_>>()))
    }
}

impl Store {
    /// The entries of a list, in its order.
    pub fn entries(&mut self, list: List) -> Vec<Entry> {
        self.read(&list.key(), &list).unwrap_or_default()
    }

    /// Merges entries into a list, which is written only if that changes it. Returns whether it did.
    ///
    /// Entries that could not be read back are left out. Custom starts and unknown levels have no list.
    pub fn merge(&mut self, list: List, others: &[Entry]) -> bool {
        if !List::all().contains(&list) {
            return false;
        }
        let before = self.entries(list);
        let after = list.merged(before.clone(), others);
        if after != before {
            self.write(&list.key(), Some(&sealed_entries(&after)));
        }
        after != before
    }

    /// Offers a result that was just made. Returns the game's entry if it has a place in the list.
    pub fn submit(&mut self, list: List, mut entry: Entry) -> Option<Entry> {
        for other in self.entries(list) {
            if other.id == entry.id {
                if other.mark.rank() <= entry.mark.rank() {
                    return Some(other);
                }
                entry.name = other.name;
            } else if matches!(list, List::Attempts(_)) || other.mark.rank() == entry.mark.rank() {
                // Where time decides the order, a clock that was set back must not.
                entry.when = entry.when.max(other.when + 1);
            }
        }
        entry.when = entry.when.min(LATEST_TIME);
        self.merge(list, std::slice::from_ref(&entry));
        self.entries(list).into_iter().find(|listed| listed.id == entry.id)
    }

    /// Changes the name of an entry, and returns the entry.
    pub fn rename(&mut self, list: List, id: &str, name: &str) -> Option<Entry> {
        let old = self.entries(list).into_iter().find(|entry| entry.id == id)?;
        let entry = Entry { name: name.to_owned(), renames: old.renames.saturating_add(1), ..old };
        entry.check().ok()?;
        self.merge(list, std::slice::from_ref(&entry));
        Some(entry)
    }

    /// Empties every top 10 and chart. Streaks stay.
    pub fn clear_scores(&mut self) {
        for list in List::all().into_iter().filter(|list| !matches!(list, List::Days(_))) {
            if self.read(&list.key(), &list).is_some() {
                self.write(&list.key(), None);
            }
        }
    }
}
