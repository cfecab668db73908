//! Position classes, which are the rule of three for any board.
//!
//! A jump flips three holes. Two positions are in one class when some set of such flips, legal or not,
//! turns one into the other, so no play ever leaves a class. Gaussian elimination over GF(2) decides it.

use crate::hi_q::{Holes, Jump};

/// The classes that some jumps give.
pub(super) struct Classes {
    /// Independent sums of flips. None has the lowest hole of an earlier one.
    basis: Vec<u128>,
}

impl Classes {
    pub(super) fn new(jumps: &[Jump]) -> Self {
        let mut classes = Self { basis: Vec::new() };
        for jump in jumps {
            let rest = classes.of(jump.bits());
            if rest != 0 {
                classes.basis.push(rest);
            }
        }
        classes
    }

    /// The one position that stands for the class of `pegs`.
    pub(super) fn of(&self, pegs: u128) -> u128 {
        self.basis.iter().fold(pegs, |rest, &flips| {
            let lowest = flips & flips.wrapping_neg();
            if rest & lowest == 0 { rest } else { rest ^ flips }
        })
    }

    /// The fewest pegs in `holes` that can have the class of `pegs`: 1, 2, or 3 for any more.
    pub(super) fn fewest_like(&self, pegs: Holes, holes: Holes) -> u32 {
        let class = self.of(pegs.0);
        let singles: Vec<u128> = holes.iter().map(|hole| self.of(hole.bit())).collect();
        if singles.contains(&class) {
            1
        } else if singles.iter().enumerate().any(|(index, one)| singles[..index].contains(&(one ^ class))) {
            2
        } else {
            3
        }
    }
}
