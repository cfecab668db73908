//! How long each kind and length of puzzle takes to make, and how often the levels find its first move.

use std::collections::HashSet;
use std::time::Instant;

use parlour_core::connect_four::{Column, ConnectFour, DefencePuzzle, Level, Puzzle};

use crate::{percent, spread};

const SOLVERS: [Level; 3] = [Level::Casual, Level::Skilled, Level::Expert];

pub fn measure(seeds: u64) -> String {
    let mut report = "| Puzzle | Rating | Distinct | Found by Casual | Skilled | Expert | Median, ms \
        | 95th percentile, ms | Longest, ms |\n| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n"
        .to_owned();
    for length in 2..=5 {
        let wins = figures(seeds, |seed| {
            let puzzle = Puzzle::new(seed, length);
            (*puzzle.round().game(), puzzle.answer())
        });
        let defences = figures(seeds, |seed| {
            let puzzle = DefencePuzzle::new(seed, length);
            (*puzzle.round().game(), puzzle.answer())
        });
        report += &format!("| Win in {length} | {} {wins}\n", Puzzle::rating(length));
        report += &format!("| Hold, or lose in {length} | {} {defences}\n", DefencePuzzle::rating(length));
    }
    report
}

/// The measured cells of one row. `make` gives a puzzle's position and its answer.
fn figures(seeds: u64, make: impl Fn(u64) -> (ConnectFour, Column)) -> String {
    let (mut times, mut distinct, mut found) = (Vec::new(), HashSet::new(), [0; SOLVERS.len()]);
    for seed in 0..seeds {
        let start = Instant::now();
        let (game, answer) = make(seed);
        times.push(start.elapsed());
        distinct.insert(game);
        for (level, found) in SOLVERS.into_iter().zip(&mut found) {
            *found += usize::from(level.quick_reply(&game, seed) == Some(answer));
        }
    }
    let [casual, skilled, expert] = found.map(|found| percent(found, times.len()));
    let [median, high, longest] = spread(times).map(|time| time.as_secs_f64() * 1000.0);
    let distinct = distinct.len();
    format!(
        "| {distinct} | {casual:.0}% | {skilled:.0}% | {expert:.0}% | {median:.1} | {high:.1} | {longest:.1} |"
    )
}
