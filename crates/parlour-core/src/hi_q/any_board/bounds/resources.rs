//! Resource counts (pagoda functions), found afresh for each position.
//!
//! A resource count weighs the holes so that no jump raises the total weight of the pegs, and so a position
//! can never become one that weighs more. The best weights are the prices of a linear programme: make as
//! many jumps as possible, in fractions and in any order, without taking more from a hole than it gets.
//! The programme only suggests them. They are rounded and checked in whole numbers before they are believed.

use super::simplex::{self, MatrixColumn};
use crate::hi_q::hole::INDICES;
use crate::hi_q::{Hole, Holes, Jump};

/// The whole number that stands for a weight of 1.
const UNIT: i64 = 1 << 20;
/// Added to every weight, this outweighs the rounding of the three weights of a jump.
const MARGIN: i64 = 2;

/// A lower bound on the pegs that `jumps` can leave of `pegs`.
pub(super) fn fewest(jumps: &[Jump], pegs: Holes) -> u32 {
    let Some(weights) = Weights::find(jumps, pegs, None) else { return 0 };
    // A finish weighs no more than the position, and no peg less than -1, so a total of -n leaves n pegs.
    let debt = u64::try_from(-weights.total(pegs)).unwrap_or(0);
    debt.div_ceil(UNIT as u64) as u32
}

/// False if a resource count shows that `jumps` cannot turn `pegs` into one peg in `last`.
pub(super) fn may_end_in(jumps: &[Jump], pegs: Holes, last: Hole) -> bool {
    Weights::find(jumps, pegs, Some(last)).is_none_or(|weights| weights.total(pegs) >= weights.of(last))
}

/// A resource count that has been checked. No weight is below -1.
struct Weights([i64; INDICES]);

impl Weights {
    fn find(jumps: &[Jump], pegs: Holes, last: Option<Hole>) -> Option<Self> {
        let used = Holes(jumps.iter().fold(pegs.0, |used, jump| used | jump.bits()));
        let holes = last.map_or(used, |last| used.with(last));
        let row = |hole: Hole| (holes.0 & (hole.bit() - 1)).count_ones() as usize;
        let mut limits: Vec<f64> =
            holes.iter().map(|hole| f64::from(u8::from(pegs.contains(hole)))).collect();
        let column = |jump: &Jump| MatrixColumn {
            gain: 1.0,
            uses: vec![(row(jump.from()), 1.0), (row(jump.over()), 1.0), (row(jump.to()), -1.0)],
        };
        let mut columns: Vec<MatrixColumn> = jumps.iter().map(column).collect();
        if let Some(last) = last {
            // Lifting the last peg from its hole, which can be done once, gains more than any jump.
            columns.push(MatrixColumn { gain: 2.0, uses: vec![(row(last), 1.0), (limits.len(), 1.0)] });
            limits.push(1.0);
        }
        let mut weights = Self([0; INDICES]);
        for (hole, price) in holes.iter().zip(simplex::prices(&columns, &limits)?) {
            weights.0[hole.index()] = ((price.clamp(0.0, 1e9) - 1.0) * UNIT as f64).round() as i64 + MARGIN;
        }
        jumps.iter().all(|&jump| weights.allows(jump)).then_some(weights)
    }

    fn allows(&self, jump: Jump) -> bool {
        self.of(jump.to()) <= self.of(jump.from()) + self.of(jump.over())
    }

    fn of(&self, hole: Hole) -> i64 {
        self.0[hole.index()]
    }

    fn total(&self, pegs: Holes) -> i64 {
        pegs.iter().map(|peg| self.of(peg)).sum()
    }
}
