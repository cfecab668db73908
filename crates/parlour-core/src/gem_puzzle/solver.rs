//! The exact search. Every swap removes gems, so no position comes twice in a game and the search always ends.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::heap::Heap;
use super::{GemPuzzle, Swap};

/// All that is true of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The fewest swaps that clear it, if any do.
    pub fewest_swaps: Option<u32>,
    /// The first of them.
    pub best_swap: Option<Swap>,
    /// How many swaps there are now.
    pub swaps: u32,
    /// After how many of those it can still be cleared.
    pub safe_swaps: u32,
    /// The chance that it is cleared by a player who picks each swap at random.
    pub chance: f32,
}

/// Judges positions, and remembers every one that it has met. So after a puzzle's start, the rest cost nothing.
#[derive(Default)]
pub struct Solver {
    known: HashMap<Heap, Worth, BuildHasherDefault<HeapHasher>>,
}

/// The part of a [`Verdict`] that is remembered.
#[derive(Clone, Copy)]
struct Worth {
    fewest_swaps: Option<u8>,
    chance: f32,
}

impl Worth {
    const CLEARED: Self = Self { fewest_swaps: Some(0), chance: 1.0 };
    const LOST: Self = Self { fewest_swaps: None, chance: 0.0 };
}

impl Solver {
    /// Judges a position, however long that takes.
    pub fn solve(&mut self, puzzle: &GemPuzzle) -> Verdict {
        loop {
            if let Some(verdict) = self.solve_within(puzzle, u16::MAX.into()) {
                return verdict;
            }
        }
    }

    /// Gives up once it has judged about `positions` new positions. Asked again, it goes on from there.
    pub fn solve_within(&mut self, puzzle: &GemPuzzle, positions: usize) -> Option<Verdict> {
        let limit = self.positions().saturating_add(positions.max(1));
        let Worth { fewest_swaps, chance } = self.worth(puzzle.heap, limit)?;
        let mut verdict = Verdict {
            fewest_swaps: fewest_swaps.map(u32::from),
            best_swap: None,
            swaps: puzzle.heap.swaps().count() as u32,
            safe_swaps: 0,
            chance,
        };
        for swap in puzzle.heap.swaps().filter(|_| fewest_swaps.is_some()) {
            let Some(rest) = self.worth(puzzle.heap.after(swap), limit)?.fewest_swaps else { continue };
            verdict.safe_swaps += 1;
            if Some(rest + 1) == fewest_swaps {
                verdict.best_swap.get_or_insert(puzzle.swap_of(swap));
            }
        }
        Some(verdict)
    }

    /// How many positions it remembers. Each takes 40 to 80 bytes.
    pub fn positions(&self) -> usize {
        self.known.len()
    }

    /// Islands are cleared apart, so their swaps add up and their chances multiply.
    fn worth(&mut self, heap: Heap, limit: usize) -> Option<Worth> {
        if heap.islands().any(|island| island.scarce_colours().next().is_some()) {
            return Some(Worth::LOST);
        }
        let mut whole = Worth::CLEARED;
        for island in heap.islands() {
            let part = self.worth_of_island(island, limit)?;
            let Some(swaps) = part.fewest_swaps else { return Some(Worth::LOST) };
            whole.fewest_swaps = whole.fewest_swaps.map(|so_far| so_far + swaps);
            whole.chance *= part.chance;
        }
        Some(whole)
    }

    fn worth_of_island(&mut self, island: Heap, limit: usize) -> Option<Worth> {
        if let Some(&worth) = self.known.get(&island) {
            return Some(worth);
        }
        if self.positions() >= limit {
            return None;
        }
        let (mut worth, mut swaps) = (Worth::LOST, 0_u8);
        for swap in island.swaps() {
            let next = self.worth(island.after(swap), limit)?;
            if let Some(rest) = next.fewest_swaps {
                worth.fewest_swaps = Some(worth.fewest_swaps.unwrap_or(u8::MAX).min(rest + 1));
            }
            worth.chance += next.chance;
            swaps += 1;
        }
        worth.chance /= f32::from(swaps.max(1));
        self.known.insert(island, worth);
        Some(worth)
    }
}

/// A cheap hasher, because the standard one would take longer than playing a swap does.
#[derive(Default)]
struct HeapHasher(u64);

impl Hasher for HeapHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.0 = mixed ^ mixed >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
