//! Which reasons the mistakes get in seeded games between the levels.

use std::collections::BTreeMap;

use lab::connect_four::engine_with_book;
use parlour_core::Round;
use parlour_core::connect_four::{Colour, ConnectFour, Engine, Explanation, Level};

use crate::percent;

/// The share of decisive mistakes, in percent, below which the run fails.
const TARGET: f64 = 90.0;
/// A pattern shows *soon* if it is on the board within this many tokens, the mistake included.
const SOON: usize = 8;

#[derive(Default)]
struct Tally {
    allowed: usize,
    missed: usize,
    /// Those on the board by the reply to the mistake.
    at_once: usize,
    soon: usize,
    later: usize,
}

/// A game's decisive mistake is its last blunder, the one that was never made good.
pub fn measure(games: u64) -> Result<String, String> {
    let mut engine = engine_with_book()?;
    let mut tallies = BTreeMap::<String, Tally>::new();
    let (mut decisive, mut named) = (0, 0);
    for seed in 0..games {
        let round = play(&mut engine, seed);
        let Some(move_index) = last_blunder(&mut engine, &round) else { continue };
        let game = round.game_at(move_index);
        let mut explanation = Explanation::new(&game, round.played()[move_index]).expect("it was played");
        engine.explain(&mut explanation, u64::MAX);
        decisive += 1;
        let Some(reason) = explanation.reason() else { continue };
        named += 1;
        let tally = tallies.entry(format!("{:?}", reason.kind)).or_default();
        if reason.colour == game.to_move() {
            tally.missed += 1;
        } else {
            tally.allowed += 1;
        }
        match reason.shows_after {
            0..=2 => tally.at_once += 1,
            3..=SOON => tally.soon += 1,
            _ => tally.later += 1,
        }
    }
    let share = percent(named, decisive);
    let mut report = format!(
        "{games} games have {decisive} decisive mistakes, of which {named} ({share:.1}%) get a reason.\n\n\
        | Reason | Share | Allowed | Missed | Shows by the reply | Within {SOON} tokens | Later |\n\
        | --- | ---: | ---: | ---: | ---: | ---: | ---: |\n"
    );
    for (kind, Tally { allowed, missed, at_once, soon, later }) in tallies {
        let share = percent(allowed + missed, decisive);
        report +=
            &format!("| `{kind}` | {share:.1}% | {allowed} | {missed} | {at_once} | {soon} | {later} |\n");
    }
    if share < TARGET { Err(format!("{report}\nThat is below the target of {TARGET}%.")) } else { Ok(report) }
}

/// The seeds go through every ordered pair of levels in turn. Perfect against itself makes no mistakes, and
/// is left out.
fn play(engine: &mut Engine, seed: u64) -> Round<ConnectFour> {
    let levels = Level::ALL.len();
    let pair = seed as usize % (levels * levels - 1);
    let players = [Level::ALL[pair / levels], Level::ALL[pair % levels]];
    let mut round = Round::<ConnectFour>::new(Colour::Red);
    while let Some(column) = engine.reply(round.game(), players[round.place() % 2], seed, u64::MAX) {
        round.play(column).expect("replies are legal");
    }
    round
}

fn last_blunder(engine: &mut Engine, round: &Round<ConnectFour>) -> Option<usize> {
    let mut result = |move_index| engine.score(&round.game_at(move_index)).signum();
    (0..round.place()).rev().find(|&move_index| result(move_index) != -result(move_index + 1))
}
