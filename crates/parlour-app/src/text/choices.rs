//! Which variant of a message each of the core's values takes.

use parlour_core::connect_four::{Colour, DrillPattern, ReasonKind, Verdict};
use parlour_core::hi_q::{ClassicBoard, Start};
use parlour_core::match_three::{self, Pattern};

use super::choice;

impl From<Colour> for choice::Colour {
    fn from(value: Colour) -> Self {
        match value {
            Colour::Red => Self::Red,
            Colour::Black => Self::Black,
        }
    }
}

impl From<Option<Colour>> for choice::Token {
    fn from(value: Option<Colour>) -> Self {
        match value {
            Some(Colour::Red) => Self::Red,
            Some(Colour::Black) => Self::Black,
            None => Self::Empty,
        }
    }
}

impl From<Option<Colour>> for choice::AddedColour {
    fn from(value: Option<Colour>) -> Self {
        match value {
            Some(Colour::Red) => Self::Red,
            Some(Colour::Black) => Self::Black,
            None => Self::None,
        }
    }
}

impl From<Verdict> for choice::Result {
    fn from(value: Verdict) -> Self {
        match value {
            Verdict::Wins(_) => Self::Wins,
            Verdict::Draws => Self::Draws,
            Verdict::Loses(_) => Self::Loses,
        }
    }
}

impl From<ReasonKind> for choice::Reason {
    fn from(value: ReasonKind) -> Self {
        match value {
            ReasonKind::Four => Self::Four,
            ReasonKind::UnderThreat => Self::Under,
            ReasonKind::WastedThreat => Self::Wasted,
            ReasonKind::DoubleThreat => Self::Double,
            ReasonKind::StackedThreats => Self::Stacked,
            ReasonKind::ForcingMoves => Self::Forcing,
            ReasonKind::OddThreat => Self::Odd,
            ReasonKind::EvenThreat => Self::Even,
        }
    }
}

impl From<DrillPattern> for choice::Drill {
    fn from(value: DrillPattern) -> Self {
        match value {
            DrillPattern::Four => Self::Four,
            DrillPattern::Under => Self::Under,
            DrillPattern::Double => Self::Double,
            DrillPattern::Stacked => Self::Stacked,
            DrillPattern::Forcing => Self::Forcing,
            DrillPattern::Odd => Self::Odd,
            DrillPattern::Even => Self::Even,
        }
    }
}

impl From<match_three::Colour> for choice::TileColour {
    fn from(value: match_three::Colour) -> Self {
        match value {
            match_three::Colour::Red => Self::Red,
            match_three::Colour::Orange => Self::Orange,
            match_three::Colour::Yellow => Self::Yellow,
            match_three::Colour::Green => Self::Green,
            match_three::Colour::Blue => Self::Blue,
            match_three::Colour::Purple => Self::Purple,
        }
    }
}

impl From<Pattern> for choice::Pattern {
    fn from(value: Pattern) -> Self {
        match value {
            Pattern::Flat => Self::Flat,
            Pattern::Cross => Self::Cross,
            Pattern::Circle => Self::Circle,
            Pattern::Square => Self::Square,
            Pattern::Triangle => Self::Triangle,
            Pattern::Star => Self::Star,
        }
    }
}

impl From<ClassicBoard> for choice::Board {
    fn from(value: ClassicBoard) -> Self {
        match value {
            ClassicBoard::English => Self::English,
            ClassicBoard::French => Self::French,
            ClassicBoard::Wiegleb => Self::Wiegleb,
            ClassicBoard::Triangle => Self::Triangle,
            ClassicBoard::Diamond => Self::Diamond41,
        }
    }
}

impl From<Start> for choice::Start {
    fn from(value: Start) -> Self {
        match value {
            Start::Standard => Self::Standard,
            Start::Cross => Self::Cross,
            Start::Plus => Self::Plus,
            Start::Fireplace => Self::Fireplace,
            Start::Pyramid => Self::Pyramid,
            Start::Arrow => Self::Arrow,
            Start::Diamond => Self::Diamond,
        }
    }
}
