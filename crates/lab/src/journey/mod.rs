//! Tunes, measures and proves the levels of Match-3's journey, with bots that cannot see the gems to come.

pub mod endless;
pub mod files;
pub mod prove;
pub mod speed;
pub mod table;
pub mod tune;

use std::ops::Range;

use parlour_core::journey::Level;
use parlour_core::journey::generators::{Bot, BotAttempt};

/// One attempt for each of `bot_seeds`, going round the seeds of `deals`.
fn attempts(bot: Bot, level: &Level, deals: &[u64], limit: u32, bot_seeds: Range<u64>) -> Vec<BotAttempt> {
    let seeds = bot_seeds.zip(deals.iter().cycle());
    seeds.map(|(bot_seed, &deal)| bot.attempt(level, deal, limit, bot_seed)).collect()
}
