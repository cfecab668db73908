//! Jumps, and the moves that they make up.

use std::fmt;
use std::str::FromStr;

use super::{BoardFault, Hole};
use crate::{Notation, ReadError};

/// A leap between two holes, written `d2-d4`. A board may lack it: see [`Layout::jumps`](super::Layout::jumps).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Jump {
    pub(super) from: Hole,
    pub(super) to: Hole,
}

impl Jump {
    /// The jump between two holes, if they are two apart in a row, a column or a diagonal like `a1-c3`.
    pub fn new(from: Hole, to: Hole) -> Option<Self> {
        let (first, last) = (from.min(to), from.max(to));
        let distance = (last.row() - first.row(), last.column().checked_sub(first.column())?);
        matches!(distance, (0, 2) | (2, 0) | (2, 2)).then_some(Self { from, to })
    }

    /// Where the peg starts.
    pub fn from(self) -> Hole {
        self.from
    }

    /// The hole that is jumped over.
    pub fn over(self) -> Hole {
        Hole(self.from.0.midpoint(self.to.0))
    }

    /// Where the peg lands.
    pub fn to(self) -> Hole {
        self.to
    }

    /// The three holes that the jump changes.
    pub(super) fn bits(self) -> u128 {
        self.from.bit() | self.over().bit() | self.to.bit()
    }
}

/// How many moves `jumps` make, when a chain of jumps by one peg is one move.
pub fn count_moves(jumps: &[Jump]) -> usize {
    moves_of(jumps).count()
}

/// The moves that `jumps` make, each as its chain of jumps.
pub fn moves_of(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

/// A chain of jumps by one peg, as links may write it: `g3-g5-e5`.
pub fn write_move(chain: &[Jump]) -> String {
    let holes = chain.first().map(|jump| jump.from).into_iter().chain(chain.iter().map(|jump| jump.to));
    holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join("-")
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Jump {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (from, to) = text.split_once('-').ok_or_else(|| ReadError::unreadable(Notation::Jump, text))?;
        let (from, to) = (from.parse()?, to.parse()?);
        Self::new(from, to).ok_or_else(|| BoardFault::NoSuchJump { from, to }.into())
    }
}
