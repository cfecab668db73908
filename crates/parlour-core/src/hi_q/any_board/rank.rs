//! How promising a position looks: pegs that stand close together, with a short open border, clear best.

use crate::hi_q::hole::INDICES;
use crate::hi_q::{Hole, Holes, Jump, Layout};

/// Sums over some pegs, from which their spread follows.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    pegs: i32,
    rows: i32,
    columns: i32,
    squares: i32,
}

impl Moments {
    fn plus(self, other: Self, times: i32) -> Self {
        Self {
            pegs: self.pegs + times * other.pegs,
            rows: self.rows + times * other.rows,
            columns: self.columns + times * other.columns,
            squares: self.squares + times * other.squares,
        }
    }
}

/// One way to rank the positions of a board. Only ranks of equally many pegs can be compared.
pub(super) struct Ranker {
    layout: Layout,
    /// What one side of a peg that faces an empty hole costs, in squared distances.
    border_cost: i32,
    /// Imaginary pegs in the hole that is aimed at, which draw the others towards it.
    anchor: Moments,
    of_hole: [Moments; INDICES],
}

impl Ranker {
    pub(super) fn new(layout: Layout, border_cost: i32, aim: Option<Hole>) -> Self {
        const ANCHOR_PEGS: i32 = 8;
        let of_hole = std::array::from_fn(|index| {
            let hole = Hole(index as u8);
            let (rows, columns) = (hole.row() as i32, hole.column() as i32);
            Moments { pegs: 1, rows, columns, squares: rows * rows + columns * columns }
        });
        let none = Moments::default();
        let anchor = aim.map_or(none, |hole| none.plus(of_hole[hole.index()], ANCHOR_PEGS));
        Self { layout, border_cost, anchor, of_hole }
    }

    pub(super) fn moments(&self, pegs: u128) -> Moments {
        Holes(pegs).iter().fold(self.anchor, |sums, peg| sums.plus(self.of_hole[peg.index()], 1))
    }

    pub(super) fn after(&self, moments: Moments, jump: Jump) -> Moments {
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| self.of_hole[hole.index()]);
        moments.plus(from, -1).plus(over, -1).plus(to, 1)
    }

    /// Lower is better: the squared distances of the pegs from their middle, plus the cost of their border,
    /// multiplied by the number of pegs to avoid fractions.
    pub(super) fn rank(&self, pegs: u128, moments: Moments) -> i32 {
        let Moments { pegs: count, rows, columns, squares } = moments;
        let holes = self.layout.holes().0;
        let (next_pegs, next_holes) = (self.layout.behind(pegs, 1), self.layout.behind(holes, 1));
        // Each pair of neighbours is counted from one side only.
        let unlike = |direction: usize| (pegs ^ next_pegs[direction]) & holes & next_holes[direction];
        let border = (unlike(0).count_ones() + unlike(2).count_ones()) as i32;
        count * (squares + self.border_cost * border) - rows * rows - columns * columns
    }
}
