//! The journey: its map, and each level from its card to its result.

mod attempt;
mod card;
mod chapter;
mod demonstration;
mod entering;
mod figures;
mod level_link;
mod map;
mod play;
mod progress;
mod report;
mod result;
mod rules;
mod screen;
mod steps;
mod tips;
mod translate;
pub mod words;

use parlour_core::journey::Journey;

pub(crate) use self::attempt::is_level;
pub use self::card::Card;
pub use self::chapter::{Chapter, MapLevel};
pub use self::demonstration::Demonstration;
pub(crate) use self::entering::Destination;
pub use self::entering::PendingLevel;
pub use self::figures::LevelFigures;
pub use self::level_link::LevelLink;
pub use self::map::Map;
pub use self::play::LevelPlay;
pub use self::progress::Stars;
pub use self::result::{Advance, LevelResult, Milestone};
pub use self::screen::JourneyScreen;
pub use self::tips::Tip;
pub use self::translate::board_of;

pub type LevelSession = crate::session::Session<Journey>;

#[derive(Clone, Copy, Debug)]
pub enum JourneyMessage {
    ShowMap,
    /// Shows the map at the chapter with this number.
    ShowChapter(u32),
    /// Shows the card of the level with this number, if it has been reached.
    OpenLevel(u32),
    /// Plays the level on the card.
    Play,
    /// Starts the level again on the same deal.
    TryAgain,
    TryAnotherDeal,
    ShowMe,
    StopShowing,
}
