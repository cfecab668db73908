//! The exact search. It only ever asks whether a score reaches a target, and answers with a bound: one at
//! or above the target is a lower bound, one below it an upper bound.

mod bounds;
mod follow_up;
mod ordering;
mod transpositions;

pub(super) use bounds::Bounds;
use transpositions::Transpositions;

use super::bitboard::{each, several};
use super::book::Book;
use super::position::{CELLS, Position};

/// A search whose methods return `None` once its budget is spent. What it has proved stays in the table,
/// so asking again resumes it.
pub(super) struct Search {
    table: Transpositions,
    pub book: Book,
    pub nodes: u64,
    last_node: u64,
}

impl Search {
    /// A search without a budget, with a table of `16 << index_bits` bytes.
    pub fn new(index_bits: u32) -> Self {
        Self { table: Transpositions::new(index_bits), book: Book::default(), nodes: 0, last_node: u64::MAX }
    }

    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    #[cfg(feature = "generators")]
    pub fn forget(&mut self) {
        self.table.clear();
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
            self.table.allocate();
            known = known.and(self.table.get(position.key()));
        }
        if known.answer(target).is_none() {
            known = known.and(Bounds::proved(self.search(position, position.key(), target)?, target));
        }
        Some(known)
    }

    /// Searches a position that neither [`static_bounds`] nor the table can answer.
    fn search(&mut self, position: &Position, key: u64, target: i32) -> Option<i32> {
        if self.nodes >= self.last_node {
            return None;
        }
        let first_node = self.nodes;
        self.nodes += 1;
        if let Some(score) = self.book.score(position) {
            return Some(score);
        }
        let bound = self.best_move(position, target)?;
        if several(position.safe_moves()) {
            self.table.put(key, Bounds::proved(bound, target), self.nodes - first_node);
        }
        Some(bound)
    }

    fn best_move(&mut self, position: &Position, target: i32) -> Option<i32> {
        let mut best = Bounds::UNKNOWN.low;
        let mut open = [(Position::default(), 0, 0); 7];
        let mut count = 0;
        for cell in each(position.safe_moves()) {
            let next = position.after(cell);
            match static_bounds(&next).flipped().answer(target) {
                Some(bound) if bound >= target => return Some(bound),
                Some(bound) => best = best.max(bound),
                None => {
                    open[count] = (next, next.key(), cell);
                    count += 1;
                }
            }
        }
        let mut known = [Bounds::UNKNOWN; 7];
        for (known, (_, key, _)) in known.iter_mut().zip(&open[..count]) {
            *known = self.table.get(*key);
        }
        let mut order = [i32::MIN; 7];
        for (index, (next, _, cell)) in open[..count].iter().enumerate() {
            match known[index].flipped().answer(target) {
                Some(bound) if bound >= target => return Some(bound),
                Some(bound) => best = best.max(bound),
                None => order[index] = ordering::promise(position, *cell, next) << 3 | index as i32,
            }
        }
        while let Some(first) = order.into_iter().max().filter(|&rank| rank != i32::MIN) {
            let index = first as usize & 7;
            order[index] = i32::MIN;
            let (next, key, _) = &open[index];
            best = best.max(-self.search(next, *key, 1 - target)?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}

/// What the board itself shows, when the side to move cannot win at once.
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
