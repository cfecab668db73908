//! Conway's soldiers: a resource count that shows when a peg is too far from the others to be reached.

use crate::hi_q::hole::INDICES;
use crate::hi_q::{Hole, Holes, Jump, Layout};

/// A peg, and what each other peg is worth to it.
pub(in crate::hi_q::any_board) struct Target {
    pub(in crate::hi_q::any_board) peg: Hole,
    /// Fibonacci numbers that fall with distance, so that no jump raises the total.
    worth: [i64; INDICES],
    /// A smaller total than this can never bring the peg a neighbour.
    neighbour: i64,
}

impl Target {
    pub(in crate::hi_q::any_board) fn new(layout: Layout, peg: Hole) -> Self {
        let mut rings = Vec::new();
        let mut within = peg.bit();
        while let ring @ 1.. = layout.neighbours(within) & !within {
            rings.push(Holes(ring));
            within |= ring;
        }
        let mut worth = [0; INDICES];
        let (mut further, mut here) = (0, 1);
        for ring in rings.into_iter().rev() {
            ring.iter().for_each(|hole| worth[hole.index()] = here);
            (further, here) = (here, here + further);
        }
        Self { peg, worth, neighbour: further }
    }

    /// Whether the peg is among `pegs`, and the others can never bring it a neighbour.
    pub(in crate::hi_q::any_board) fn is_out_of_reach(&self, pegs: Holes) -> bool {
        pegs.contains(self.peg) && self.total(pegs) < self.neighbour
    }

    /// What `pegs` are worth, in hundredths of a neighbour. The loneliest peg has the least.
    pub(in crate::hi_q::any_board) fn company(&self, pegs: Holes) -> i64 {
        100 * self.total(pegs) / self.neighbour.max(1)
    }

    /// Lower for the jumps that serve the peg best: those that waste least, and then those that land nearest.
    pub(in crate::hi_q::any_board) fn order(&self, jump: Jump) -> (i64, i64) {
        let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| self.worth[hole.index()]);
        (from + over - to, -to)
    }

    fn total(&self, pegs: Holes) -> i64 {
        pegs.iter().map(|peg| self.worth[peg.index()]).sum()
    }
}
