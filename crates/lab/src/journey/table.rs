//! The table of how often each bot wins each level.

use std::ops::Range;

use parlour_core::journey::generators::Bot;

use super::attempts;
use super::files::LevelFile;

const BOT_SEEDS: Range<u64> = 0..400;

/// The first two lines of the table, in Markdown.
pub const HEADING: &str = "| Level | Name | Swaps | Two stars | Three stars | Goal-seeking | Random |\n\
                           | ---: | --- | ---: | ---: | ---: | ---: | ---: |";

/// The line of one level.
pub fn row(file: &LevelFile) -> Result<String, String> {
    let [swaps, two_stars, three_stars] = file.level.star_limits();
    let deals = file.deals()?;
    let [seeking, random] = [Bot::GoalSeeking, Bot::Random].map(|bot| {
        let attempts = attempts(bot, &file.level, deals, swaps, BOT_SEEDS);
        let wins = attempts.iter().filter(|attempt| attempt.win.is_some()).count();
        (wins * 100 + attempts.len() / 2) / attempts.len()
    });
    let (number, name) = (file.number, file.name());
    Ok(format!("| {number} | {name} | {swaps} | {two_stars} | {three_stars} | {seeking}% | {random}% |"))
}
