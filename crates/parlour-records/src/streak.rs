//! Results and streaks in today's games.

use parlour_core::Date;

use crate::storage::Storage;
use crate::{Entry, GameId, List, Mark, list, settings};

pub(crate) fn finish_day(
    storage: &mut Storage,
    game: GameId,
    date: Date,
    merit: u32,
    words: &str,
    when: u64,
) {
    let mark = Mark::Day { day: date.days(), streak: 1, merit, words: words.to_owned() };
    let name = settings::read(storage).name;
    list::submit(storage, List::Days(game), Entry { id: date.to_string(), name, renames: 0, when, mark });
}

pub(crate) fn day_result(days: Vec<Entry>, date: Date) -> Option<String> {
    days.into_iter().find_map(|entry| match entry.mark {
        Mark::Day { day, words, .. } if day == date.days() => Some(words),
        _ => None,
    })
}

/// The length of the streak that reached today or yesterday.
pub(crate) fn current(days: &[Entry], today: Date) -> u32 {
    let alive = |entry: &Entry| match entry.mark {
        Mark::Day { day, streak, .. } if day == today.days() || day == today.days() - 1 => Some(streak),
        _ => None,
    };
    days.iter().filter_map(alive).max().unwrap_or(0)
}

/// Lengthens each streak by the older ones that it touches, which another device may have played. So each
/// entry knows the whole streak that it ended, and a streak outlasts the entries that are kept.
pub(crate) fn join_streaks(newest_first: &mut [Entry]) {
    let mut rest = newest_first;
    while let [Entry { mark: Mark::Day { day, streak, .. }, .. }, older @ ..] = rest {
        for entry in older.iter() {
            if let Mark::Day { day: earlier, streak: run, .. } = entry.mark
                && day.abs_diff(earlier) <= *streak
            {
                *streak = (*streak).max(run.saturating_add(day.abs_diff(earlier)));
            }
        }
        rest = older;
    }
}
