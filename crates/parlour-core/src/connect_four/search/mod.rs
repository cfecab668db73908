//! The exact search. It only ever asks whether a score reaches a target, and answers with a bound: one at
//! or above the target is a lower bound, one below it an upper bound.

mod bounds;
mod follow_up;
mod ordering;
mod transpositions;

use std::ops::ControlFlow::{self, Break, Continue};

pub(super) use bounds::Bounds;
use ordering::promise;
use transpositions::Transpositions;

use super::bitboard::{each, several};
use super::book::Book;
use super::position::{CELLS, Position};

/// Positions with at least this many tokens are numerous and cheap to search. A table of their own, small
/// enough to stay in the processor's cache, spares them the wait for main memory.
const LATE: i32 = 22;
const LATE_INDEX_BITS: u32 = 16;

/// A search whose methods return `None` once its budget is spent. What it has proved stays in the tables,
/// so asking again resumes it.
pub(super) struct Search {
    /// For early positions, and for late ones.
    tables: [Transpositions; 2],
    /// The open moves of every node from the root down.
    branches: Vec<Branch>,
    pub book: Book,
    pub nodes: u64,
    last_node: u64,
}

/// A move, followed to the next position that offers a choice.
#[derive(Clone, Copy)]
struct Branch {
    cell: u64,
    /// The mover's threats right after the move.
    threats: u64,
    end: Position,
    key: u64,
    /// Whether it is the opponent who has that choice.
    flips: bool,
}

impl Search {
    /// A search without a budget, whose main table takes `16 << index_bits` bytes.
    pub fn new(index_bits: u32) -> Self {
        Self {
            tables: [index_bits, index_bits.min(LATE_INDEX_BITS)].map(Transpositions::new),
            branches: Vec::new(),
            book: Book::default(),
            nodes: 0,
            last_node: u64::MAX,
        }
    }

    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    #[cfg(feature = "generators")]
    pub fn forget(&mut self) {
        self.tables.iter_mut().for_each(Transpositions::clear);
    }

    /// What is known of `position` without a search.
    pub fn glance(&self, position: &Position) -> Bounds {
        if position.winning_moves() != 0 {
            return Bounds::exact(position.win_with(1));
        }
        self.book.score(position).map_or_else(|| static_bounds(position), Bounds::exact)
    }

    pub fn score(&mut self, position: &Position) -> Option<i32> {
        let mut bounds = self.glance(position);
        while !bounds.is_exact() {
            bounds = bounds.and(self.test(position, bounds.next_target())?);
        }
        Some(bounds.low)
    }

    /// Bounds that tell whether the score of `position` reaches `target`.
    pub fn test(&mut self, position: &Position, target: i32) -> Option<Bounds> {
        let mut known = self.glance(position);
        if known.answer(target).is_none() {
            self.tables.iter_mut().for_each(Transpositions::allocate);
            known = known.and(self.tables[table_of(position)].get(position.key()));
        }
        if known.answer(target).is_none() {
            known = known.and(Bounds::proved(self.search(position, position.key(), target)?, target));
        }
        Some(known)
    }

    /// Searches a position that neither [`static_bounds`] nor the tables can answer.
    fn search(&mut self, position: &Position, key: u64, target: i32) -> Option<i32> {
        if self.nodes >= self.last_node {
            return None;
        }
        let first_node = self.nodes;
        self.nodes += 1;
        if let Some(score) = self.book.score(position) {
            return Some(score);
        }
        let first_branch = self.branches.len();
        let bound = self.best_move(position, target);
        self.branches.truncate(first_branch);
        self.tables[table_of(position)].put(key, Bounds::proved(bound?, target), self.nodes - first_node);
        bound
    }

    /// Tries every move on the board alone, then in the tables, and only then searches any.
    fn best_move(&mut self, position: &Position, target: i32) -> Option<i32> {
        let first = self.branches.len();
        let mut best = Bounds::UNKNOWN.low;
        for cell in each(position.safe_moves()) {
            match Branch::follow(position, cell, target) {
                Break(bound) if bound >= target => return Some(bound),
                Break(bound) => best = best.max(bound),
                Continue(branch) => self.branches.push(branch),
            }
        }

        // The look-ups have no branch between them, so the processor waits for all of them at once.
        let mut known = [Bounds::UNKNOWN; 7];
        for (known, branch) in known.iter_mut().zip(&self.branches[first..]) {
            *known = self.tables[table_of(&branch.end)].get(branch.key).flipped_if(branch.flips);
        }
        // A rank is the promise of a branch, with its index in the low three bits.
        let mut ranks = [i32::MIN; 7];
        for (index, (known, branch)) in known.iter().zip(&self.branches[first..]).enumerate() {
            match known.answer(target) {
                Some(bound) if bound >= target => return Some(bound),
                Some(bound) => best = best.max(bound),
                None => ranks[index] = promise(position, branch.cell, branch.threats) << 3 | index as i32,
            }
        }

        while best < target
            && let Some(rank) = ranks.into_iter().max().filter(|&rank| rank != i32::MIN)
        {
            let index = rank as usize & 7;
            ranks[index] = i32::MIN;
            let Branch { end, key, flips, .. } = self.branches[first + index];
            let bound =
                if flips { -self.search(&end, key, 1 - target)? } else { self.search(&end, key, target)? };
            best = best.max(bound);
        }
        Some(best)
    }
}

impl Branch {
    /// Plays `cell` and every forced move after it. It breaks off with a bound if the board shows one.
    fn follow(position: &Position, cell: u64, target: i32) -> ControlFlow<i32, Self> {
        let (mut end, mut flips) = (position.after(cell), true);
        let threats = end.their_threats;
        loop {
            if let Some(bound) = static_bounds(&end).flipped_if(flips).answer(target) {
                return Break(bound);
            }
            if several(end.safe_moves()) {
                return Continue(Self { cell, threats, end, key: end.key(), flips });
            }
            (end, flips) = (end.after(end.safe_moves()), !flips);
        }
    }
}

fn table_of(position: &Position) -> usize {
    usize::from(position.tokens >= LATE)
}

/// What the board itself shows, when the side to move cannot win at once.
#[inline(always)]
fn static_bounds(position: &Position) -> Bounds {
    if position.safe_moves() == 0 {
        return Bounds::exact(position.loss_to(1));
    }
    if position.tokens >= CELLS - 2 {
        return Bounds::exact(0);
    }
    let low = position.loss_to(2);
    Bounds { low, high: follow_up::ceiling(position).unwrap_or(position.win_with(2)) }
}
