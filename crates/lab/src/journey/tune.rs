//! Choosing a level's deals and limits, from how many swaps the goal-seeking bot needs.

use std::ops::Range;

use parlour_core::journey::generators::Bot;
use parlour_core::journey::{Level, Setup};

use super::attempts;
use super::files::LevelFile;

/// How often in a hundred the bot should win each level. A chapter starts with an easy level that teaches,
/// and its fourth, seventh and tenth are the hard ones, each with an easier level after it.
const WIN_RATES: [[usize; 10]; 6] = [
    [99, 99, 99, 98, 98, 90, 78, 92, 85, 70],
    [97, 82, 76, 62, 80, 72, 58, 76, 68, 54],
    [96, 76, 70, 54, 72, 64, 50, 68, 60, 46],
    [96, 70, 62, 48, 66, 58, 44, 62, 54, 40],
    [95, 62, 56, 42, 60, 52, 38, 56, 48, 35],
    [94, 43, 40, 31, 45, 39, 30, 44, 37, 29],
];
/// The table is measured with other seeds, so that it does not merely repeat the tuning.
const BOT_SEEDS: Range<u64> = 1_000_000..1_000_600;
const CANDIDATE_DEALS: u64 = 20;
const BOT_SEEDS_FOR_CANDIDATES: Range<u64> = 2_000_000..2_000_020;
const MOST_SWAPS: u32 = 50;

/// What the tuner decides about a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// With this many swaps, the bot wins about as often as the level's place on the map asks for.
    pub swaps: u32,
    /// About half of the bot's wins take no more.
    pub two_stars: u32,
    /// About a fifth of them take no more.
    pub three_stars: u32,
    /// The seed of each deal.
    pub deals: Vec<u64>,
}

/// The tuning that suits the level, or why there is none.
pub fn tuning(file: &LevelFile) -> Result<Tuning, String> {
    let deals = typical_deals(file);
    let needed = swaps_needed(&file.level, &deals, BOT_SEEDS);
    let wins_within = |limit: u32| needed.iter().filter(|&&swaps| swaps <= limit).count();
    let wanted = WIN_RATES.as_flattened()[file.number as usize - 1] * needed.len() / 100;
    if wins_within(MOST_SWAPS) < wanted {
        return Err(format!(
            "{MOST_SWAPS} swaps gave {} of the {wanted} wins wanted",
            wins_within(MOST_SWAPS)
        ));
    }
    let limit_for = |wins| (1..=MOST_SWAPS).rev().min_by_key(|&limit| wins_within(limit).abs_diff(wins));
    let [swaps, two_stars, three_stars] =
        [1, 2, 5].map(|share| limit_for(wanted / share).unwrap_or(MOST_SWAPS));
    // Three stars must be within reach on every deal. The attempts went round the deals in order.
    let best_on = |deal| needed.iter().copied().skip(deal).step_by(deals.len()).min();
    let three_stars = (0..deals.len()).filter_map(best_on).fold(three_stars, u32::max);
    let two_stars = two_stars.max(three_stars + 1);
    Ok(Tuning { swaps: swaps.max(two_stars + 1), two_stars, three_stars, deals })
}

/// The candidates of middling difficulty, so that another deal is neither a gift nor a punishment.
fn typical_deals(file: &LevelFile) -> Vec<u64> {
    let mut seeds: Vec<u64> =
        (0..CANDIDATE_DEALS).map(|index| u64::from(file.number) * 100 + index).collect();
    seeds.sort_by_cached_key(|&seed| {
        swaps_needed(&file.level, &[seed], BOT_SEEDS_FOR_CANDIDATES).iter().sum::<u32>()
    });
    let count = Setup::DEALS as usize;
    let mut middle = seeds[(seeds.len() - count) / 2..][..count].to_vec();
    middle.sort();
    middle
}

/// How many swaps each attempt took. A loss counts as one more than the most.
fn swaps_needed(level: &Level, deals: &[u64], bot_seeds: Range<u64>) -> Vec<u32> {
    let attempts = attempts(Bot::GoalSeeking, level, deals, MOST_SWAPS, bot_seeds);
    attempts.into_iter().map(|attempt| attempt.win.map_or(MOST_SWAPS + 1, |win| win.len() as u32)).collect()
}
