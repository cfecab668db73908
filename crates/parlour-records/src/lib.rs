//! What Parlour stores for a player: settings, saves, scores, streaks and backups.
//!
//! A [`Store`] works on any [`Disk`], so every format and every fault is tested without a browser. The
//! formats are a promise to players; this crate's items are not, which is why it is apart from the core.

mod backup_error;
mod disk;
mod drafts;
mod entry;
mod export;
mod format;
mod game_id;
mod import;
mod json_file;
mod key;
mod list;
mod progress;
mod save;
mod save_key;
mod saved_games;
mod saving;
mod set_aside;
mod settings;
mod shelf;
mod storage;
mod store;
mod streak;
mod unknown_fields;

pub use backup_error::BackupError;
pub use disk::{Disk, MemoryDisk, Refused};
pub use entry::{Entry, LONGEST_NAME_BYTES, Mark};
pub use export::{Export, LARGEST_BACKUP};
pub use game_id::GameId;
pub use import::Imported;
pub use list::List;
pub use progress::{Progress, ProgressEntry};
pub use save::{Mode, Save, Slot, Stage};
pub use settings::{DEFAULT_NAME, LANGUAGE_CHOICE, Motion, Settings, Theme};
pub use storage::Trouble;
pub use store::Store;
