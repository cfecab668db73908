//! The games of the days: which they are, their results, and the streaks that those make.

mod challenges;
mod history;
mod streaks;
mod summary;

pub(crate) use self::challenges::{connect_four_puzzle, hi_q_start, peg_grade, win_in};
pub use self::history::{FinishedDay, History};
pub(crate) use self::history::{record_late, record_on_the_day};
pub use self::streaks::Streaks;
pub use self::summary::DaySummary;

/// A result in the game of a day.
pub struct DayResult {
    /// The day keeps its result with the most merit.
    pub merit: u32,
    pub summary: DaySummary,
}
