//! The score of every early position of the standard game, where search would be slow.
//!
//! The table stores no positions. Its reader lists each level from the one above, as its writer did,
//! and reads only a score for each position, at a small fraction of a bit.
//!
//! The payload is the [`FORMAT`] byte, a little-endian CRC-32 for each level, and the coded scores.

mod coder;
#[cfg(feature = "generators")]
pub mod generators;
mod level;
mod model;

use self::coder::Decoder;
use self::level::TableLevel;
use self::model::Model;
use super::bits::{self, Score};
use super::memo::entry;
use crate::ReadError;

/// Changes whenever the same bytes would be read differently.
const FORMAT: u8 = 1;

/// The table goes from the start's 32 pegs down to this many. Stopping at 20 would halve it, but leave
/// searches that are too slow for a page.
pub(super) const FEWEST_PEGS: u32 = 19;

const LEVELS: usize = depth(FEWEST_PEGS) + 1;

/// How many jumps from the start leave `pegs`.
const fn depth(pegs: u32) -> usize {
    32u32.saturating_sub(pegs) as usize
}

/// A table that is decoded on demand.
pub(super) struct Table {
    walk: Walk,
    decoder: Decoder,
    checksums: Vec<[u8; 4]>,
}

impl Table {
    /// Takes a payload, without decoding any of it.
    pub(super) fn new(payload: &[u8]) -> Result<Self, ReadError> {
        let Some(([FORMAT, checksums @ ..], scores)) = payload.split_at_checked(1 + 4 * LEVELS) else {
            return Err(ReadError::new("the table is not for this version of Hi-Q"));
        };
        let checksums = checksums.as_chunks().0.to_vec();
        Ok(Self { walk: Walk::new(), decoder: Decoder::new(scores.to_vec()), checksums })
    }

    /// Decodes on until positions of `pegs` pegs can be looked up, or the table ends. False if that needs
    /// more than `steps`.
    pub(super) fn decode_to(&mut self, pegs: u32, steps: &mut u64) -> Result<bool, ReadError> {
        while self.walk.levels.len() <= depth(pegs.max(FEWEST_PEGS)) {
            let Some(left) = steps.checked_sub(1) else { return Ok(false) };
            *steps = left;
            if let Some(checksum) = self.walk.step(|_, _, chance| self.decoder.read(chance))
                && checksum.to_le_bytes() != self.checksums[self.walk.levels.len() - 1]
            {
                return Err(ReadError::new("the table does not decode to what its checksum says"));
            }
        }
        Ok(true)
    }

    /// The score of `pegs`, if it is among the positions decoded so far.
    pub(super) fn score(&self, pegs: u64) -> Option<Score> {
        self.walk.levels.get(depth(pegs.count_ones()))?.get(bits::canonical(pegs))
    }
}

/// Visits the positions in the order that the writer and the reader share.
struct Walk {
    /// The finished levels, by the number of jumps from the start.
    levels: Vec<TableLevel>,
    next: TableLevel,
    stage: WalkPhase,
    model: Model,
}

enum WalkPhase {
    /// Listing the next level's positions, from this slot of the last level on.
    Listing { slot: usize },
    /// Scoring the next level, from this slot on.
    Scoring { slot: usize, checksum: crc::Digest<'static, u32> },
}

impl Walk {
    fn new() -> Self {
        Self {
            levels: Vec::new(),
            next: TableLevel::first(),
            stage: WalkPhase::scoring(),
            model: Model::new(),
        }
    }

    /// Deals with one slot, asking `is_it(position, score, chance)` to learn a score. Returns the checksum
    /// of a level when this step finishes it.
    fn step(&mut self, mut is_it: impl FnMut(u64, Score, u32) -> bool) -> Option<u32> {
        match &mut self.stage {
            WalkPhase::Listing { slot } => {
                let parents = self.levels.last()?;
                if let Some((parent, score)) = parents.at(*slot) {
                    self.next.add_children(parent, score);
                }
                *slot += 1;
                if *slot == parents.slots() {
                    self.stage = WalkPhase::scoring();
                }
            }
            WalkPhase::Scoring { slot, checksum } => {
                if let Some((pegs, bound)) = self.next.at(*slot) {
                    let score = self.model.ask(pegs, bound, |score, chance| is_it(pegs, score, chance));
                    self.next.set_at(*slot, score);
                    checksum.update(&entry(pegs, score).to_le_bytes());
                }
                *slot += 1;
                if *slot == self.next.slots() {
                    let checksum = checksum.clone().finalize();
                    self.levels.push(std::mem::replace(&mut self.next, TableLevel::new()));
                    self.stage = WalkPhase::Listing { slot: 0 };
                    return Some(checksum);
                }
            }
        }
        None
    }
}

impl WalkPhase {
    fn scoring() -> Self {
        Self::Scoring { slot: 0, checksum: crate::table::CHECKSUM.digest() }
    }
}
