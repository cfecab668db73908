//! How fast the rules run, in CPU time.

use std::time::Duration;

use cpu_time::ProcessTime;
use parlour_core::Date;
use parlour_core::journey::generators::Bot;
use parlour_core::journey::{Setup, Swap};

use super::attempts;
use super::files::LevelFile;

/// Prints the figures.
pub fn report(levels: &[LevelFile]) -> Result<(), String> {
    let began = ProcessTime::now();
    let mut swaps = 0;
    for file in levels {
        let attempts = attempts(Bot::Random, &file.level, file.deals()?, file.level.swaps(), 0..200);
        swaps += attempts.iter().map(|attempt| attempt.swaps_played).sum::<u32>();
    }
    let rate = f64::from(swaps) / began.elapsed().as_secs_f64();
    println!("Random play on every level: {rate:.0} swaps a second, over {swaps} swaps and their deals.");

    let (mut times, mut pars): (Vec<Duration>, Vec<usize>) = two_years().map(search).unzip();
    times.sort();
    pars.sort();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    println!("Levels of {} dates: median {:.1?}, slowest {:.1?}.", times.len(), times[middle], times[last]);
    println!("Their pars: from {} to {}, median {}.", pars[0], pars[last], pars[middle]);
    Ok(())
}

fn two_years() -> impl Iterator<Item = Date> {
    let months = (2027..=2028).flat_map(|year| (1..=12).map(move |month| (year, month)));
    months.flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)))
}

/// How long the level of `date` takes to make, and its par.
fn search(date: Date) -> (Duration, usize) {
    let began = ProcessTime::now();
    let setup = Setup::day(date);
    (began.elapsed(), setup.par_swaps().map_or(0, <[Swap]>::len))
}
