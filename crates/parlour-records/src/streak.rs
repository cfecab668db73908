//! Results and streaks in today's games.

use parlour_core::Date;

use crate::{Entry, GameId, List, Mark, Store};

impl Store {
    /// Records a finish of the game of `date`, keeping the one with the most `merit`.
    pub fn finish_day(&mut self, game: GameId, date: Date, merit: u32, words: &str, when: u64) {
        let mark = Mark::Day { day: date.days(), streak: 1, merit, words: words.to_owned() };
        let name = self.settings().name;
        self.submit(List::Days(game), Entry { id: date.to_string(), name, renames: 0, when, mark });
    }

    /// The best result in the game of `date`, in words.
    pub fn day_result(&mut self, game: GameId, date: Date) -> Option<String> {
        self.entries(List::Days(game)).into_iter().find_map(|entry| match entry.mark {
            Mark::Day { day, words, .. } if day == date.days() => Some(words),
            _ => None,
        })
    }

    /// How many days in a row were finished. A streak that reached yesterday is still alive.
    pub fn streak(&mut self, game: GameId, today: Date) -> u32 {
        self.run_ending(game, today.days()).max(self.run_ending(game, today.days() - 1))
    }

    fn run_ending(&mut self, game: GameId, last: i32) -> u32 {
        let streak = |entry: &Entry| match entry.mark {
            Mark::Day { day, streak, .. } if day == last => Some(streak),
            _ => None,
        };
        self.entries(List::Days(game)).iter().find_map(streak).unwrap_or(0)
    }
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
