//! The rules and the search once more, with no bits, pruning or memory, to check the real ones against.

use parlour_core::gem_puzzle::{Colour, GemPuzzle, Place};

/// Each column's gems, from the floor up.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns(Vec<Vec<Colour>>);

impl Columns {
    pub fn of(puzzle: &GemPuzzle) -> Self {
        let column = |column| (0..8).rev().filter_map(|row| puzzle.gem(Place::new(row, column)?)).collect();
        Self((0..8).map(column).collect())
    }

    /// What each swap leaves.
    pub fn children(&self) -> Vec<Self> {
        let pairs = self.cells().flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]);
        pairs.filter_map(|(one, other)| self.after(one, other)).collect()
    }

    /// The fewest swaps that clear it, and the chance that random play does.
    pub fn solve(&self) -> (Option<u32>, f64) {
        if self.cells().next().is_none() {
            return (Some(0), 1.0);
        }
        let solved: Vec<_> = self.children().iter().map(Self::solve).collect();
        let fewest = solved.iter().filter_map(|each| each.0).min().map(|rest| rest + 1);
        (fewest, solved.iter().map(|each| each.1 / solved.len() as f64).sum())
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().enumerate().flat_map(|(x, column)| (0..column.len()).map(move |y| (x, y)))
    }

    fn gem(&self, (x, y): (usize, usize)) -> Option<Colour> {
        self.0.get(x)?.get(y).copied()
    }

    fn after(&self, one: (usize, usize), other: (usize, usize)) -> Option<Self> {
        let gems = (self.gem(other)?, self.gem(one)?);
        let mut next = self.clone();
        (next.0[one.0][one.1], next.0[other.0][other.1]) = gems;
        let mut waves = 0;
        while next.clear_runs() {
            waves += 1;
        }
        (waves > 0).then_some(next)
    }

    fn clear_runs(&mut self) -> bool {
        let threes = self
            .cells()
            .flat_map(|(x, y)| [[(x, y), (x + 1, y), (x + 2, y)], [(x, y), (x, y + 1), (x, y + 2)]]);
        let is_run =
            |three: &[(usize, usize); 3]| three.iter().all(|&cell| self.gem(cell) == self.gem(three[0]));
        let cleared: Vec<_> = threes.filter(is_run).flatten().collect();
        for (x, column) in self.0.iter_mut().enumerate() {
            let mut heights = 0..;
            column.retain(|_| !cleared.contains(&(x, heights.next().unwrap())));
        }
        !cleared.is_empty()
    }
}
