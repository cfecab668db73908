//! What Parlour stores for a player: settings, saves, scores, streaks and backups.
//!
//! A [`Store`] works on any [`Disk`], so every format and every fault is tested without a browser. The
//! formats are a promise to players; this crate's items are not, which is why it is apart from the core.

mod backup;
mod disk;
mod entry;
mod format;
mod game_id;
mod json_file;
mod list;
mod merge_saves;
mod save;
mod settings;
mod shelf;
mod store;
mod streak;

pub use backup::{LARGEST_BACKUP, TOO_LARGE};
pub use disk::{Disk, MemoryDisk, Refused};
pub use entry::{Entry, LONGEST_NAME_BYTES, Mark};
pub use game_id::GameId;
pub use list::List;
pub use save::{Mode, Save, Stage};
pub use settings::{Motion, Settings, Theme};
pub use shelf::Slot;
pub use store::{Store, Trouble};
