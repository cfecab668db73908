//! Which cells a board has, and which lies above which.

use super::bits::{self, Bits, STRIDE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub cells: Bits,
    /// The highest cell of each column, where new gems enter.
    pub entries: Bits,
    /// The lowest cell of each column, where keys leave.
    pub exits: Bits,
    /// The holes between two cells of a column, which pieces fall through.
    holes: Bits,
}

impl Shape {
    pub fn new(cells: Bits) -> Self {
        let (below, above) = (bits::all_below(cells), bits::all_above(cells));
        Self { cells, entries: cells & !below, exits: cells & !above, holes: below & above & !cells }
    }

    /// The next cell down from each in `set`.
    pub fn below(&self, set: Bits) -> Bits {
        let mut next = set << STRIDE;
        while next & self.holes != 0 {
            next = next & !self.holes | (next & self.holes) << STRIDE;
        }
        next & self.cells
    }

    /// The next cell up from each in `set`.
    pub fn above(&self, set: Bits) -> Bits {
        let mut next = set >> STRIDE;
        while next & self.holes != 0 {
            next = next & !self.holes | (next & self.holes) >> STRIDE;
        }
        next & self.cells
    }
}
