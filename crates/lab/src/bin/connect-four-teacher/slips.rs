//! How soon the review's first explanation shows, in games that a careless player lost.

use std::collections::BTreeMap;

use parlour_core::connect_four::{Colour, ConnectFour, Level, Outcome, Slip, SlipKind, WinningLine};
use parlour_core::{Game, Round};

use crate::percent;

/// The run fails unless this share of the explanations, in percent, shows within `SOON` tokens.
const TARGET: f64 = 90.0;
const SOON: usize = 6;
const OPPONENTS: [Level; 3] = [Level::Casual, Level::Skilled, Level::Expert];

pub fn measure(losses: u64) -> Result<String, String> {
    let mut counts = BTreeMap::<(usize, &str), usize>::new();
    for round in (0..).filter_map(lost_game).take(losses as usize) {
        *counts
            .entry(first_explanation(&round).ok_or_else(|| format!("{} has none", round.to_link()))?)
            .or_default() += 1;
    }
    let soon: usize = counts.iter().filter(|((tokens, _), _)| *tokens <= SOON).map(|(_, count)| count).sum();
    let share = percent(soon, losses as usize);
    let mut report = format!(
        "In {losses} losses, {share:.1}% show within {SOON} tokens.\n\n| Tokens | It shows | Games |\n| ---: | --- | ---: |\n"
    );
    report.extend(
        counts.iter().map(|((tokens, subject), count)| format!("| {tokens} | {subject} | {count} |\n")),
    );
    if share >= TARGET { Ok(report) } else { Err(report) }
}

/// Red plays as Beginner does. The opponents take turns, and so does who starts.
fn lost_game(seed: u64) -> Option<Round<ConnectFour>> {
    let mut round =
        Round::<ConnectFour>::new(if seed.is_multiple_of(2) { Colour::Red } else { Colour::Black });
    while round.game().outcome().is_none() {
        let is_players = round.game().to_move() == Colour::Red;
        let level = if is_players { Level::Beginner } else { OPPONENTS[seed as usize % OPPONENTS.len()] };
        round.play(level.quick_reply(round.game(), seed * 42 + round.place() as u64)?).ok()?;
    }
    (round.game().outcome() == Some(Outcome::Win(Colour::Black))).then_some(round)
}

/// How many tokens drop before its cells light up, the player's own included, and what it is about.
fn first_explanation(round: &Round<ConnectFour>) -> Option<(usize, &'static str)> {
    let mut turns = (0..round.place() - 1).rev().step_by(2);
    Some(match turns.find_map(|turn| Slip::of(&round.game_at(turn), round.played()[turn])) {
        Some(slip) if slip.kind == SlipKind::Allowed => (slip.line.climax(), "What a slip allowed"),
        Some(_) => (1, "What a slip missed"),
        None => match WinningLine::of_game(round)? {
            (start, line) if line.reason.waits() => {
                (line.reason.shows_after - start, "The threat that waited")
            }
            (start, line) => (line.climax() - start, "The tactic that won"),
        },
    })
}
