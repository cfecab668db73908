//! The level of each date, and the search that proves it and sets its par.
//!
//! Links name only the date, so everything here is part of the rules' version.

use super::level::Limits;
use super::position::Position;
use super::{Level, Swap, daily_board, search};
use crate::Date;
use crate::rng::Rng;

/// How often goal-seeking play tries a board. Its best try is the par.
const TRIES: usize = 11;
/// A try that has not won after this many swaps has failed.
const LONGEST_TRY: u32 = 32;
/// A board on which more tries fail is too hard.
const MOST_FAILURES: usize = 3;
/// A board with a lower par is too easy.
const LOWEST_PAR: u32 = 7;
/// After this many unsuitable boards come plain ones, nearly all of which suit.
const THEMED_BOARDS: u32 = 6;

pub(super) struct Proven {
    pub level: Level,
    pub seed: u64,
    pub win: Vec<Swap>,
}

pub(super) fn level_of(date: Date) -> Proven {
    let mut rng = Rng::new(date.seed());
    let mut boards = 0;
    loop {
        boards += 1;
        let level = if boards <= THEMED_BOARDS {
            daily_board::themed(date, &mut rng)
        } else {
            daily_board::plain(&mut rng)
        };
        if let Some(proven) = prove(level, &mut rng) {
            return proven;
        }
    }
}

fn prove(level: Level, rng: &mut Rng) -> Option<Proven> {
    let seed = rng.next();
    let start = Position::deal(&level, seed);
    let mut wins = Vec::new();
    let mut failures = 0;
    for _ in 0..TRIES {
        match search::play_out(&start, LONGEST_TRY, |position| search::seek_goals(position, rng)) {
            Some(win) if (win.len() as u32) < LOWEST_PAR => return None,
            Some(win) => wins.push(win),
            None if failures == MOST_FAILURES => return None,
            None => failures += 1,
        }
    }
    wins.sort_by_key(Vec::len);
    // The middle try earns two stars, and the level allows a quarter more swaps than that.
    let three_stars = wins[0].len() as u32;
    let two_stars = (wins[TRIES / 2].len() as u32).max(three_stars + 2);
    let limits = Limits { one_star: two_stars + two_stars.div_ceil(4), two_stars, three_stars };
    Some(Proven { level: Level { limits, ..level }, seed, win: wins.swap_remove(0) })
}
