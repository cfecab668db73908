//! Support for the programs that tune the levels and make the table of [`Proofs`](super::Proofs).

use super::position::Position;
use super::{Level, Setup, Swap, search};
use crate::rng::Rng;
use crate::table;

/// A player that builds no events, and cannot see the gems to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Plays any allowed swap.
    Random,
    /// Judges swaps as the hint does, but overlooks some.
    GoalSeeking,
}

/// One try of a bot at one deal.
#[derive(Clone, Debug)]
pub struct BotAttempt {
    /// Its swaps, if it won.
    pub win: Option<Vec<Swap>>,
    /// How many swaps it played.
    pub swaps_played: u32,
}

impl Bot {
    /// Plays the deal of `level` that has `seed`, for up to `limit` swaps. The bot's own choices come from
    /// `bot_seed`.
    pub fn attempt(self, level: &Level, seed: u64, limit: u32, bot_seed: u64) -> BotAttempt {
        let start = Position::deal(level, seed);
        let mut rng = Rng::new(bot_seed);
        let mut swaps_played = 0;
        let win = search::play_out(&start, limit, |position| {
            let chosen = match self {
                Self::Random => search::any_swap(position, &mut rng),
                Self::GoalSeeking => search::seek_goals(position, &mut rng),
            };
            swaps_played += u32::from(chosen.is_some());
            chosen
        });
        BotAttempt { win, swaps_played }
    }
}

/// The seed of each deal of `level`.
pub fn deals(level: &Level) -> &[u64] {
    &level.deals
}

/// The seed of the gems of `setup`.
pub fn seed(setup: &Setup) -> u64 {
    setup.seed()
}

/// The script of the table that holds `wins`, which are listed level by level and deal by deal.
pub fn proofs_script(wins: &[Vec<Swap>]) -> String {
    let mut payload = Vec::new();
    for win in wins {
        payload.push(win.len() as u8);
        payload.extend(win.iter().flat_map(|swap| [swap.from.0, swap.to.0]));
    }
    table::wrap("match-3-levels", &payload)
}
