//! What is known about the choice of the empty hole.

use super::bounds::Bounds;
use crate::hi_q::HiQ;

/// Whether a classic board with one empty hole can be played down to one peg, and if not, why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It can.
    OnePeg,
    /// It cannot: no jump changes a position's class (the rule of three), and no single peg is in this one.
    WrongClass,
    /// It cannot: for each hole that the class allows, a resource count shows that the pegs do not suffice.
    TooFewResources,
    /// No solution is known, and neither argument rules one out.
    Unknown,
}

impl Prospect {
    /// What the arguments can say about a start for which no solution is known.
    pub(in crate::hi_q) fn without_a_solution(start: &HiQ) -> Self {
        let bounds = Bounds::new(start);
        if bounds.last_holes_by_class().next().is_none() {
            Self::WrongClass
        } else if bounds.score() > 1 {
            Self::TooFewResources
        } else {
            Self::Unknown
        }
    }
}
