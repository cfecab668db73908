//! Results and streaks in today's games.

use parlour_core::Date;

use crate::{Entry, GameId, List, Mark, Store};

impl Store {
    /// Records a finish of the game of `date`, keeping the one with the most `merit`.
    pub fn finish_day(&mut self, game: GameId, date: Date, merit: u32, words: &str, when: u64) {
        let streak = self.run_ending(game, date.days() - 1).saturating_add(1);
        let mark = Mark::Day { day: date.days(), streak, merit, words: words.to_owned() };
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

    /// Each entry knows the streak that it ended, so a streak can outlast the entries that are kept.
    fn run_ending(&mut self, game: GameId, last: i32) -> u32 {
        let entries = self.entries(List::Days(game));
        let streak_on = |wanted: i32| {
            entries.iter().find_map(|entry| match entry.mark {
                Mark::Day { day, streak, .. } if day == wanted => Some(streak),
                _ => None,
            })
        };
        (0..).map_while(|back| Some(streak_on(last - back)?.saturating_add(back as u32))).max().unwrap_or(0)
    }
}
