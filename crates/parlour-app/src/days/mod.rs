//! The games of the days: their results, and the streaks that those make.

mod card;
mod history;
mod streaks;
mod strip;
mod summary;
mod travel;

pub use self::card::{DayCard, DayStep};
pub use self::history::FinishedDay;
pub(crate) use self::history::record;
pub use self::streaks::Streaks;
pub use self::strip::{DayMark, DayStrip};
pub(crate) use self::summary::stars;
pub use self::summary::summary_text;
pub(crate) use self::travel::{date_where_begun, note_zone};
