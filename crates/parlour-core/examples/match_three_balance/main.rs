//! Lets bots play Timed Match-3 at several paces, and prints how far they get as a Markdown table.
//!
//! `cargo run --release -p parlour-core --example match_three_balance -- [GAMES]`
//!
//! Each row plays the seeds from 0 up to `GAMES` (1,000 unless given), so the figures are the same on
//! every machine.

mod bots;

use std::num::NonZeroU32;
use std::process::ExitCode;

use bots::Bot;
use parlour_core::Game;
use parlour_core::match_three::{MatchThree, Outcome};

/// Each bot with its milliseconds a move.
const PLAYERS: [(Bot, u32); 7] = [
    (Bot::Random, 8_000),
    (Bot::Random, 5_000),
    (Bot::Random, 3_000),
    (Bot::Greedy, 5_000),
    (Bot::Greedy, 3_000),
    (Bot::Greedy, 2_000),
    (Bot::Greedy, 1_500),
];

fn main() -> ExitCode {
    let count = std::env::args().nth(1).unwrap_or_else(|| "1000".to_owned());
    let Ok(count) = count.parse::<NonZeroU32>() else {
        eprintln!("The number of games is a whole number above 0, not “{count}”.");
        return ExitCode::FAILURE;
    };
    println!(
        "| Bot | Seconds a move | Passes level 1 | Level (10%, median, 90%) | Ends on 6 to 8 | Wins | Median score |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: |");
    for (bot, pace_ms) in PLAYERS {
        let games: Vec<MatchThree> = (0..count.get()).map(|seed| bot.play(seed.into(), pace_ms)).collect();
        let [low, median, high] = [10, 50, 90].map(|rank| percentile(&games, MatchThree::level, rank));
        println!(
            "| {bot:?} | {} | {:.1}% | {low}, {median}, {high} | {:.1}% | {:.1}% | {} |",
            f64::from(pace_ms) / 1000.0,
            share(&games, |game| game.level() > 1),
            share(&games, |game| (6..=8).contains(&game.level())),
            share(&games, |game| game.outcome() == Some(Outcome::Won)),
            percentile(&games, MatchThree::score, 50),
        );
    }
    ExitCode::SUCCESS
}

fn share(games: &[MatchThree], test: fn(&MatchThree) -> bool) -> f64 {
    100.0 * games.iter().filter(|game| test(game)).count() as f64 / games.len() as f64
}

fn percentile(games: &[MatchThree], figure: fn(&MatchThree) -> u32, rank: usize) -> u32 {
    let mut figures: Vec<u32> = games.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() * rank / 100]
}
