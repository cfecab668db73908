//! Tiles, with their colours and patterns.

use std::fmt;

/// What tiles are matched by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `r` in a link.
    Red,
    /// `o` in a link.
    Orange,
    /// `y` in a link.
    Yellow,
    /// `g` in a link.
    Green,
    /// `b` in a link.
    Blue,
    /// `p` in a link.
    Purple,
}

impl Colour {
    /// The six colours, in the order of the rainbow.
    pub const ALL: [Self; 6] = [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "purple"][self as usize]
    }

    pub(crate) fn initial(self) -> char {
        self.name().as_bytes()[0].into()
    }

    /// The colour that a link or a level file writes as `letter`.
    pub(crate) fn from_initial(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.initial() == letter)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The emblem on a tile. It decides what the tile is worth, and plays no part in matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// No emblem.
    Flat,
    /// Comes with level 2.
    Cross,
    /// Comes with level 3.
    Circle,
    /// Comes with level 4.
    Square,
    /// Comes with level 5.
    Triangle,
    /// Drops in now and then on every level, and destroys a whole line.
    Star,
}

impl Pattern {
    /// The six patterns, from the least valuable to the most.
    pub const ALL: [Self; 6] =
        [Self::Flat, Self::Cross, Self::Circle, Self::Square, Self::Triangle, Self::Star];
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["flat", "cross", "circle", "square", "triangle", "star"][*self as usize])
    }
}

/// One tile, written `blue flat` or `red star`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(super) colour: Colour,
    pub(super) pattern: Pattern,
}

impl Tile {
    /// The tile of this colour and pattern.
    pub const fn new(colour: Colour, pattern: Pattern) -> Self {
        Self { colour, pattern }
    }

    /// Its colour.
    pub fn colour(self) -> Colour {
        self.colour
    }

    /// Its pattern.
    pub fn pattern(self) -> Pattern {
        self.pattern
    }

    pub(super) fn is_star(self) -> bool {
        self.pattern == Pattern::Star
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour, self.pattern)
    }
}
