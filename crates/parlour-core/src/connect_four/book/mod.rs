//! The opening book.

use super::position::Position;
use crate::{ReadError, table};

/// Exact scores of early positions.
#[derive(Default)]
pub(super) struct Book(Vec<(u64, i8)>);

impl Book {
    /// Reads a list of keys and scores, sorted by key.
    pub fn read(script_or_text: &str) -> Result<Self, ReadError> {
        let bytes = table::unwrap(script_or_text)?;
        let entries = bytes.as_chunks().0.iter().map(|&entry| u64::from_le_bytes(entry));
        Ok(Self(entries.map(|entry| (entry >> 8, entry as i8)).collect()))
    }

    pub fn score(&self, position: &Position) -> Option<i32> {
        if position.tokens > 11 {
            return None;
        }
        let index = self.0.binary_search_by_key(&position.key(), |entry| entry.0).ok()?;
        Some(self.0[index].1.into())
    }
}
