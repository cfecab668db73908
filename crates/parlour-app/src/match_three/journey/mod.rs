//! The journey: its map, and each level from its card to its result.

mod attempt;
mod card;
mod demonstration;
mod figures;
mod map;
mod play;
mod progress;
mod report;
mod result;
mod screen;
mod steps;
mod translate;
pub mod words;

use parlour_core::journey::Journey;

pub(crate) use self::attempt::is_level;
pub use self::card::Card;
pub use self::demonstration::Demonstration;
pub use self::figures::LevelFigures;
pub use self::map::{Chapter, Map, MapLevel};
pub use self::play::LevelPlay;
pub use self::progress::Stars;
pub use self::result::LevelResult;
pub use self::screen::JourneyScreen;
pub use self::translate::board_of;

pub type LevelSession = crate::session::Session<Journey>;

#[derive(Clone, Copy, Debug)]
pub enum JourneyMessage {
    ShowMap,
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
