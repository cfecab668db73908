//! A record that is a set of rows, each of which is merged with the row that has its id.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::record::{Fault, Record, read_if_sound, sound_objects};

pub trait Row: Record {
    type Id: Ord;
    /// How many rows a table keeps. Nothing that a total is counted from has a limit.
    const ROOM: usize = usize::MAX;

    fn id(&self) -> &Self::Id;

    /// Of two rows, the one that comes first is kept when there is no room for both.
    fn precedence(&self, _other: &Self) -> Ordering {
        Ordering::Equal
    }
}

/// Rows in order of id.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "R: Row", from = "StoredRows<R>")]
pub(crate) struct Rows<R> {
    pub entries: Vec<R>,
}

/// Rows in any order, as an edited file may have them.
#[derive(Deserialize)]
struct StoredRows<R> {
    entries: Vec<R>,
}

impl<R: Row> From<StoredRows<R>> for Rows<R> {
    fn from(stored: StoredRows<R>) -> Self {
        Self::of(stored.entries)
    }
}

impl<R: Row> Rows<R> {
    pub fn of(rows: Vec<R>) -> Self {
        let mut table = Self { entries: Vec::new() };
        table.merge(Self { entries: rows });
        table
    }
}

impl<R: Row> Record for Rows<R> {
    /// Rows are joined before any is cut, as one that is about to drop out may hold part of the result.
    fn merge(&mut self, other: Self) {
        let rows = &mut self.entries;
        rows.extend(other.entries);
        crate::sort_by(rows, |one, other| one.id().cmp(other.id()));
        rows.dedup_by(|row, kept| {
            let is_same = row.id() == kept.id();
            if is_same {
                kept.merge(row.clone());
            }
            is_same
        });
        if rows.len() > R::ROOM {
            crate::sort_by(rows, R::precedence);
            rows.truncate(R::ROOM);
            crate::sort_by(rows, |one, other| one.id().cmp(other.id()));
        }
    }

    fn check(&self) -> Result<(), Fault> {
        let mut rows = self.entries.iter().enumerate();
        rows.try_for_each(|(index, row)| row.check().map_err(|fault| fault.in_entry(index)))
    }

    fn salvage(text: &str) -> Option<Self> {
        let rows = sound_objects(text, |row| read_if_sound::<R>(row).is_some());
        Some(Self::of(rows.iter().filter_map(read_if_sound).collect()))
            .filter(|table| !table.entries.is_empty())
    }
}
