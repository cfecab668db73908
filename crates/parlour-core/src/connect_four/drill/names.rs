//! What a drill is about. The text forms are those of links and stored data.

use std::fmt;
use std::str::FromStr;

use crate::ReadError;
use crate::connect_four::ReasonKind;
use crate::connect_four::tactics::ANY_LENGTH;

/// The patterns that have drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillPattern {
    /// Three tokens, and a fourth cell that can be played.
    Four,
    /// A token right under the opponent's threat.
    Under,
    /// Two fours at once.
    Double,
    /// One threat right above another.
    Stacked,
    /// A threat whose block leads to a double threat or to stacked ones.
    Forcing,
    /// The first player's threat in an odd row, under which the opponent must play in the end.
    Odd,
    /// The second player's threat in an even row, likewise.
    Even,
}

/// Whether the pattern is to be made or stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillSide {
    /// Red makes it.
    Attack,
    /// Red keeps black from making it.
    Defence,
}

impl DrillPattern {
    /// The simplest first.
    pub const ALL: [Self; 7] =
        [Self::Four, Self::Under, Self::Double, Self::Stacked, Self::Forcing, Self::Odd, Self::Even];
    const NAMES: [&str; 7] = ["four", "under", "double", "stacked", "forcing", "odd", "even"];

    /// The most tokens that a win by this pattern takes, the winning one included.
    pub fn tokens(self) -> u32 {
        match self {
            Self::Four | Self::Under => 1,
            Self::Double | Self::Stacked => 2,
            Self::Forcing => 3,
            Self::Odd | Self::Even => ANY_LENGTH,
        }
    }
}

impl DrillSide {
    const NAMES: [&str; 2] = ["attack", "defence"];

    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Attack { Self::Defence } else { Self::Attack }
    }
}

impl From<ReasonKind> for DrillPattern {
    fn from(kind: ReasonKind) -> Self {
        match kind {
            ReasonKind::Four => Self::Four,
            // Both are mended by looking at the cell above the move.
            ReasonKind::UnderThreat | ReasonKind::WastedThreat => Self::Under,
            ReasonKind::DoubleThreat => Self::Double,
            ReasonKind::StackedThreats => Self::Stacked,
            ReasonKind::ForcingMoves => Self::Forcing,
            ReasonKind::OddThreat => Self::Odd,
            ReasonKind::EvenThreat => Self::Even,
        }
    }
}

impl fmt::Display for DrillPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl fmt::Display for DrillSide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl FromStr for DrillPattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let found = Self::ALL.into_iter().find(|&pattern| Self::NAMES[pattern as usize] == text);
        found.ok_or_else(|| ReadError::not_a_choice("drill", &Self::NAMES, text))
    }
}

impl FromStr for DrillSide {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let found =
            [Self::Attack, Self::Defence].into_iter().find(|&side| Self::NAMES[side as usize] == text);
        found.ok_or_else(|| ReadError::not_a_choice("side", &Self::NAMES, text))
    }
}
