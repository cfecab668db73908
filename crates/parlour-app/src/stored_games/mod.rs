//! Stored games as the player is shown them: a few words, a small picture, and "Your games".

mod list;
mod summary;
mod thumbnail;

pub use self::list::{GameList, GameListMessage, ListedGame};
pub use self::summary::GameSummary;
pub use self::thumbnail::{Gem, Thumbnail};
