//! All the positions that lie the same number of jumps from the start.

use crate::hi_q::english::bits::{self, Score};
use crate::hi_q::english::memo::{entry, scatter, split};

/// A score for each of a set of canonical positions, none of them the empty board.
///
/// The table lists scores in the order of these slots, so that order must be the same on every platform,
/// which no general-purpose hash map promises.
pub(super) struct TableLevel {
    /// Open addressing over a power of two of slots; 0 marks a free one.
    slots: Vec<u64>,
    len: usize,
}

impl TableLevel {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; 2], len: 0 }
    }

    /// The standard start alone.
    pub(super) fn first() -> Self {
        let mut level = Self::new();
        level.raise(bits::STANDARD, 0);
        level
    }

    pub(super) fn slots(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn at(&self, slot: usize) -> Option<(u64, Score)> {
        Some(self.slots[slot]).filter(|&entry| entry != 0).map(split)
    }

    pub(super) fn set_at(&mut self, slot: usize, score: Score) {
        self.slots[slot] = entry(split(self.slots[slot]).0, score);
    }

    pub(super) fn get(&self, key: u64) -> Option<Score> {
        self.at(self.slot_for(key)).map(|(_, score)| score)
    }

    /// Adds every position one jump on from `parent`. None of them can score better than it does, so
    /// each is left with the worst score among its parents.
    pub(super) fn add_children(&mut self, parent: u64, score: Score) {
        bits::each_jump(parent, |jump| self.raise(bits::canonical(parent ^ jump.bits()), score));
    }

    /// Adds `key` if it is new, and makes its score at least `score`.
    fn raise(&mut self, key: u64, score: Score) {
        let slot = self.slot_for(key);
        self.len += usize::from(self.slots[slot] == 0);
        self.slots[slot] = self.slots[slot].max(entry(key, score));
        if 4 * self.len > 3 * self.slots() {
            let larger = vec![0; 2 * self.slots()];
            for entry in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&entry| entry != 0) {
                let slot = self.slot_for(split(entry).0);
                self.slots[slot] = entry;
            }
        }
    }

    fn slot_for(&self, key: u64) -> usize {
        let mut slot = (scatter(key) >> (64 - self.slots().trailing_zeros())) as usize;
        while self.at(slot).is_some_and(|(other, _)| other != key) {
            slot = (slot + 1) & (self.slots() - 1);
        }
        slot
    }
}
