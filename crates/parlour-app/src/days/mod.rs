//! The results in the games of the days, and the streaks that they make.

mod history;
mod streaks;
mod summary;

pub use self::history::{FinishedDay, History, KEPT_DAYS};
pub(crate) use self::history::{record_late, record_on_the_day};
pub use self::streaks::Streaks;
pub use self::summary::DaySummary;

/// A result in the game of a day.
pub struct DayResult {
    /// The day keeps its result with the most merit.
    pub merit: u32,
    pub summary: DaySummary,
}
