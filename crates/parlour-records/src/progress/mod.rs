//! What a player has earned or made. Each kind is a table of rows under that player's keys.
//!
//! No count is stored that could not be merged. Wins and the rating are worked out from one row for each game,
//! so they stay right whichever games two devices have in common, and whatever becomes of the games themselves.

mod beat_perfect;
mod connect_four;
mod days;
mod gem_puzzles;
mod hi_q;
mod match_three;

pub use self::beat_perfect::{PerfectRun, PerfectSlip};
pub use self::connect_four::{
    ComputerGame, ComputerResult, DrillName, DrillProgress, LessonTick, Mistake, PuzzleAttempt, PuzzleName,
    PuzzleOutcome,
};
pub use self::days::{Day, DayResult, DaySummary, Streak};
pub use self::gem_puzzles::{GemPuzzleName, GemPuzzleTick};
pub use self::hi_q::{BoardBest, CourseTick, EditorDrawing, FewestMoves, PegAttempt, PegFinish, PegVerdict};
pub use self::match_three::LevelProgress;
use crate::storage::Storage;
use crate::table::{Row, Rows};
use crate::{Player, keys};

/// One kind of progress. A new kind must also be listed in `keys.rs`, or backups would not know it.
pub trait Progress: Row {
    /// Its name in keys.
    const NAME: &str;
    const HAS_PARTS: bool = false;

    /// A table that grows with every game is stored in parts, so that adding a row rewrites little.
    fn part(&self) -> String {
        String::new()
    }
}

/// Every row of one kind.
pub(crate) fn rows_of<P: Progress>(storage: &mut Storage, player: Player) -> Vec<P> {
    let key = keys::progress::<P>(player, "");
    let keys = if P::HAS_PARTS { storage.keys(&key) } else { vec![key] };
    keys.iter().filter_map(|key| storage.read::<Rows<P>>(key)).flat_map(|table| table.entries).collect()
}

/// Makes a type whose field `id` is of type `$id` a kind of progress.
macro_rules! progress {
    ($kind:ty, $name:literal, id: $id:ty $(, part: $part:expr)? $(, keeps the latest: $room:literal)?) => {
        impl $crate::table::Row for $kind {
            type Id = $id;
            $(
                const ROOM: usize = $room;

                fn precedence(&self, other: &Self) -> std::cmp::Ordering {
                    other.when.cmp(&self.when)
                }
            )?

            fn id(&self) -> &$id {
                &self.id
            }
        }

        impl $crate::progress::Progress for $kind {
            const NAME: &str = $name;
            $(
                const HAS_PARTS: bool = true;

                fn part(&self) -> String {
                    $part(self)
                }
            )?
        }
    };
}
use progress;
