//! Threats: the empty cells that would complete a four.

use std::fmt;

use super::bitboard::{BOARD, completions, up_to_lowest};
use super::{Cell, Colour, Column, ConnectFour};
use crate::Game;

/// An empty cell that would give one colour four in a row, whether or not it can be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    /// The empty cell.
    pub cell: Cell,
    /// Who would win there.
    pub colour: Colour,
    /// Whether a threat lower in the column comes first. That is so right above a threat of the opponent's,
    /// where the opponent is the first who can play, and anywhere above a place where the game must end: a
    /// cell that both colours threaten, or two stacked threats of one colour.
    pub is_dead: bool,
}

impl Threat {
    /// Whether it is in row 1, 3 or 5. When the board fills up in pairs, the odd rows fall to the player who
    /// moved first, and the even rows to the other.
    pub fn is_odd(self) -> bool {
        self.cell.row().is_multiple_of(2)
    }
}

impl ConnectFour {
    /// Red's threats and then black's, each column by column from the bottom up. A finished game has none.
    pub fn threats(&self) -> Vec<Threat> {
        let mut threats = Vec::new();
        if self.outcome().is_some() {
            return threats;
        }
        let empty = BOARD ^ self.tokens(Colour::Red) ^ self.tokens(Colour::Black);
        for colour in [Colour::Red, Colour::Black] {
            let own = completions(self.tokens(colour)) & empty;
            let alive = alive(own, completions(self.tokens(colour.other())) & empty);
            for cell in cells(own) {
                threats.push(Threat { cell, colour, is_dead: cell.bit() & alive == 0 });
            }
        }
        threats
    }
}

/// The threats among `own` that are not dead.
pub(super) fn alive(own: u64, other: u64) -> u64 {
    let game_ends = own & other | own & own << 1 | other & other << 1;
    own & up_to_lowest(game_ends) & !(other << 1)
}

/// The cells of a bitboard, column by column from the bottom up.
#[inline(never)]
pub(super) fn cells(bits: u64) -> Vec<Cell> {
    Cell::all().filter(|cell| cell.bit() & bits != 0).collect()
}

impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = if self.is_odd() { "odd" } else { "even" };
        write!(f, "{} {} ({rows}{})", self.colour, self.cell, if self.is_dead { ", dead" } else { "" })
    }
}

impl Cell {
    /// Every line of four that it lies on: in its row first, then on its diagonals, then in its column.
    pub fn fours(self) -> Vec<[Self; 4]> {
        let step = |steps: isize, (right, up): (isize, isize)| {
            let column = Column::new(self.column().index().checked_add_signed(steps * right)?)?;
            Self::new(column, self.row().checked_add_signed(steps * up)?)
        };
        let four = |first: isize, way| {
            Some([step(first, way)?, step(first + 1, way)?, step(first + 2, way)?, step(first + 3, way)?])
        };
        let ways = [(1, 0), (1, 1), (1, -1), (0, 1)].into_iter();
        ways.flat_map(|way| [-2, -1, -3, 0].into_iter().filter_map(move |first| four(first, way))).collect()
    }
}
