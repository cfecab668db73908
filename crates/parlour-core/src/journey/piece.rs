//! What a cell can hold.

use std::fmt;

use super::{Colour, Line};

/// Something that falls and can be swapped. Written `red`, `red blaster`, `red bomb`, `prism` or `key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A plain gem.
    Gem(Colour),
    /// Made by four in a line. It clears its row or its column, whichever way the four lay.
    Blaster(Colour, Line),
    /// Made by an L, a T or a +. It clears the eight cells round it.
    Bomb(Colour),
    /// Made by five in a line. It clears the colour that it is swapped with.
    Prism,
    /// Leaves the board at the bottom of a column. Nothing destroys it.
    Key,
}

impl Piece {
    /// The colour that it matches as. Prisms and keys have none.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Gem(colour) | Self::Blaster(colour, _) | Self::Bomb(colour) => Some(colour),
            Self::Prism | Self::Key => None,
        }
    }

    pub(super) fn with_colour(self, colour: Colour) -> Self {
        match self {
            Self::Gem(_) => Self::Gem(colour),
            Self::Blaster(_, line) => Self::Blaster(colour, line),
            Self::Bomb(_) => Self::Bomb(colour),
            Self::Prism | Self::Key => self,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gem(colour) => write!(f, "{colour}"),
            Self::Blaster(colour, _) => write!(f, "{colour} blaster"),
            Self::Bomb(colour) => write!(f, "{colour} bomb"),
            Self::Prism => f.write_str("prism"),
            Self::Key => f.write_str("key"),
        }
    }
}

/// Something that stays in its cell until it is hit often enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// Lies under whatever else is in the cell, in one or two layers. Clearing the cell takes one.
    Ice,
    /// Fills its cell, and takes one to three hits from blasts or from matches next to it.
    Crate,
    /// Holds a gem still. A match or a blast breaks the chain and leaves the gem.
    Chain,
    /// Like a crate of one hit, but it takes over a gem after each swap that clears none of it.
    Moss,
}

impl Obstacle {
    /// Every obstacle, from the lowest in a cell to the highest.
    pub const ALL: &'static [Self] = &[Self::Ice, Self::Crate, Self::Chain, Self::Moss];
}
