//! The classic boards.

use std::fmt;
use std::str::FromStr;

use super::{BoardFault, HiQ, Hole, Holes, Layout, Prospect};
use crate::ReadError;
use crate::error::excerpt;

/// A board with a name. Its text form is the one that links use, such as `diamond-41`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassicBoard {
    /// The cross of 33 holes.
    English,
    /// The octagon of 37 holes.
    French,
    /// The diamond of 41 holes.
    Diamond,
    /// Wiegleb's cross of 45 holes.
    Wiegleb,
    /// The triangle of 15 holes, with jumps in six directions.
    Triangle,
}

/// What tells one classic board from another.
struct BoardFacts {
    name: &'static str,
    /// The holes in each row, from the top.
    rows: &'static [usize],
    /// One of each set of mirror images among the empty holes that lead to one peg, the default first.
    /// A test replays a solution from each.
    solvable: &'static [&'static [u8; 2]],
}

impl ClassicBoard {
    /// Every classic board.
    pub const ALL: &[Self] = &[Self::English, Self::French, Self::Diamond, Self::Wiegleb, Self::Triangle];

    fn facts(self) -> BoardFacts {
        match self {
            Self::English => BoardFacts {
                name: "english",
                rows: &[3, 3, 7, 7, 7, 3, 3],
                solvable: &[b"d4", b"c1", b"d1", b"c2", b"d2", b"c3", b"d3"],
            },
            Self::French => {
                BoardFacts { name: "french", rows: &[3, 5, 7, 7, 7, 5, 3], solvable: &[b"d3", b"c1", b"d2"] }
            }
            Self::Diamond => BoardFacts {
                name: "diamond-41",
                rows: &[1, 3, 5, 7, 9, 7, 5, 3, 1],
                solvable: &[b"e3", b"d2"],
            },
            Self::Wiegleb => BoardFacts {
                name: "wiegleb",
                rows: &[3, 3, 3, 9, 9, 9, 3, 3, 3],
                solvable: &[b"e5", b"d1", b"e1", b"d2", b"e2", b"d3", b"e3", b"d4", b"e4"],
            },
            Self::Triangle => BoardFacts {
                name: "triangle",
                rows: &[1, 2, 3, 4, 5],
                solvable: &[b"a1", b"a2", b"a3", b"b3"],
            },
        }
    }

    /// The hole that is empty unless the player chooses another. One peg can be reached from it.
    pub fn default_empty(self) -> Hole {
        Hole::named(*self.facts().solvable[0])
    }

    /// The holes from which one peg is known to be reachable, when the board is full but for that hole.
    pub fn solvable(self) -> Holes {
        let symmetries = Layout::from(self).symmetries();
        let images = |hole: Hole| symmetries.iter().map(move |symmetry| symmetry.apply(hole));
        self.facts().solvable.iter().flat_map(|&&name| images(Hole::named(name))).collect()
    }

    /// Whether one peg can be reached when the board is full but for `empty`. It takes up to a few
    /// milliseconds, because each "no" is proven afresh.
    ///
    /// # Errors
    /// `empty` must be on the board.
    pub fn prospect(self, empty: Hole) -> Result<Prospect, BoardFault> {
        let start = HiQ::with_empty(self.into(), empty)?;
        if self.solvable().contains(empty) {
            Ok(Prospect::OnePeg)
        } else {
            Ok(Prospect::without_a_solution(&start))
        }
    }

    pub(super) fn holes(self) -> Holes {
        let rows = self.facts().rows;
        let row_of_holes = |(row, &length): (usize, &usize)| {
            let first = if self == Self::Triangle { 0 } else { (rows.len() - length) / 2 };
            (first..first + length).map(move |column| Hole::at(row, column))
        };
        rows.iter().enumerate().flat_map(row_of_holes).collect()
    }
}

impl fmt::Display for ClassicBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.facts().name)
    }
}

impl FromStr for ClassicBoard {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let named = Self::ALL.iter().find(|board| board.facts().name.eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| BoardFault::UnknownBoard(excerpt(text)).into())
    }
}
