//! Everything that Parlour stores: players, games, progress, the top 10s, settings and backups.
//!
//! A [`Store`] works on any [`Disk`], so every format and every fault is tested without a browser. Each stored
//! value is a typed record that can be merged with any other version of itself, in any order and any number of
//! times. That is all that two tabs, a backup and the migration from version 1 need.
//!
//! The formats are a promise to players; this crate's items are not, which is why it is apart from the core.

// Most items are the fields of stored types, and are named for what they hold.
#![allow(missing_docs)]

mod backup;
mod by_colour;
mod contents;
mod disk;
mod game_id;
mod games;
mod keys;
mod players;
mod progress;
mod record;
mod set_aside;
mod settings;
mod sorting;
mod storage;
mod store;
mod table;
mod text_form;
mod top_ten;
mod version_one;

pub use backup::{Backup, BackupError, Identity, Imported, LARGEST_BACKUP, PlayerImport, Stranger};
pub use by_colour::ByColour;
pub use disk::{Disk, MemoryDisk, Refused};
pub use game_id::GameId;
pub use games::{
    EarlierGame, ExerciseSource, FriendMatch, GameFilter, GameRecord, GameStage, JourneyLevel, LiveChannel,
    Mode, Outcome, PerfectStep, QuickMatch, QuickPlayer, Resigned, Standing, UnfinishedGame, UnrankedReason,
};
pub use players::{Holdings, Player, Profile};
pub use progress::{
    BoardBest, ComputerGame, ComputerResult, CourseTick, Day, DayResult, DaySummary, DrillName,
    DrillProgress, EditorDrawing, FewestMoves, GemPuzzleName, GemPuzzleTick, LessonTick, LevelProgress,
    Mistake, PegAttempt, PegFinish, PegVerdict, PerfectRun, PerfectSlip, Progress, PuzzleAttempt, PuzzleName,
    PuzzleOutcome, Streak,
};
pub use settings::{Motion, Settings, Theme};
pub use sorting::{sort_by, sort_by_key};
pub use storage::Trouble;
pub use store::Store;
pub use top_ten::{DEFAULT_NAME, LONGEST_NAME_BYTES, List, Score, TopTenEntry};
