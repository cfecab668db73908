//! Finding out how hard a board is, by letting bots play it.

use crate::journey::position::Position;
use crate::journey::{Level, Swap, search};
use crate::rng::Rng;

/// A deal that goal-seeking play does not win with three stars in this many tries is too hard for its level.
const TRIES_AT_OTHER_DEAL: usize = 10;

/// How a board is tried by goal-seeking play.
pub(super) struct Trial {
    pub tries: usize,
    /// A try that has not won after this many swaps has failed.
    pub longest_try: u32,
    /// A board on which more tries fail is too hard.
    pub most_failures: usize,
    /// A board that is won in fewer swaps is too easy.
    pub shortest_win: usize,
}

impl Trial {
    /// The tries that won, the shortest first, unless the board is too hard or too easy.
    pub fn wins(&self, start: &Position, rng: &mut Rng) -> Option<Vec<Vec<Swap>>> {
        let mut wins = Vec::new();
        let mut failures = 0;
        for _ in 0..self.tries {
            match seek_win(start, self.longest_try, rng) {
                Some(win) if win.len() < self.shortest_win => return None,
                Some(win) => wins.push(win),
                None if failures == self.most_failures => return None,
                None => failures += 1,
            }
        }
        wins.sort_by_key(Vec::len);
        Some(wins)
    }
}

/// Tries one more seed for the gems of `level`, and returns it with a win of three stars.
pub(super) fn other_deal(level: &Level, rng: &mut Rng) -> Option<(u64, Vec<Swap>)> {
    let seed = rng.next();
    let start = Position::deal(level, seed);
    (0..TRIES_AT_OTHER_DEAL)
        .find_map(|_| seek_win(&start, level.limits.three_stars, rng))
        .map(|win| (seed, win))
}

fn seek_win(start: &Position, limit: u32, rng: &mut Rng) -> Option<Vec<Swap>> {
    search::play_out(start, limit, |position| search::seek_goals(position, rng))
}
