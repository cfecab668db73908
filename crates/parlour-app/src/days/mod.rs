//! The games of the days: which they are, their results, and the streaks that those make.

mod challenges;
mod history;
mod streaks;
mod summary;

pub(crate) use self::challenges::{connect_four_puzzle, hi_q_start, link, peg_grade, win_in};
pub use self::history::FinishedDay;
pub(crate) use self::history::record;
pub use self::streaks::Streaks;
pub use self::summary::summary_text;
