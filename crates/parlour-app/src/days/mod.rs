//! The games of the days: their results, and the streaks that those make.

mod card;
mod history;
mod streaks;
mod summary;

pub use self::card::DayCard;
pub use self::history::FinishedDay;
pub(crate) use self::history::record;
pub use self::streaks::Streaks;
pub use self::summary::summary_text;
