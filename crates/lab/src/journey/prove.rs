//! Finding a win with three stars for every deal.
//!
//! The search is the goal-seeking bot, trying again and again. So "Show me" plays swaps whose point a
//! player can see, and none that only makes sense to someone who knows the gems to come.

use parlour_core::journey::Swap;
use parlour_core::journey::generators::{Bot, proofs_script};

use super::files::LevelFile;

const MOST_ATTEMPTS: u64 = 20_000;

/// The script that holds a win for each deal of each of `levels`.
pub fn script(levels: &[LevelFile]) -> Result<String, String> {
    let mut wins = Vec::new();
    for file in levels {
        for &seed in file.deals()? {
            wins.push(win(file, seed)?);
        }
    }
    Ok(proofs_script(&wins))
}

fn win(file: &LevelFile, seed: u64) -> Result<Vec<Swap>, String> {
    let [.., limit] = file.level.star_limits();
    let attempt = |bot_seed| Bot::GoalSeeking.attempt(&file.level, seed, limit, bot_seed).win;
    (0..MOST_ATTEMPTS).find_map(attempt).ok_or_else(|| {
        format!("no attempt won level {} with seed {seed} in {limit} swaps, as three stars need", file.number)
    })
}
