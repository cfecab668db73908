//! Everything that is stored, as one JSON file.
//!
//! It has each game once, wherever storage keeps it, and every other value under its key.

mod error;
mod export;
mod import;
mod matching;
mod merging;

pub use self::error::BackupError;
pub(crate) use self::export::export;
pub use self::import::Backup;
pub use self::matching::{Identity, Stranger};
pub(crate) use self::merging::merge;
pub use self::merging::{Imported, PlayerImport};

/// In bytes. Storage holds about five million characters, which an editor may indent and save as UTF-16.
pub const LARGEST_BACKUP: usize = 64 * 1024 * 1024;
const FORMAT: &str = "parlour-backup";
