//! How hard and how varied the endless levels are, and how long they take to make.

use std::ops::RangeInclusive;
use std::time::Duration;

use cpu_time::ProcessTime;
use parlour_core::Game;
use parlour_core::journey::generators::{self, Bot};
use parlour_core::journey::{Cell, Journey, Level, Setup, Target};

use super::attempts;

/// The levels that the aims are stated for.
pub const MEASURED: RangeInclusive<u32> = 61..=560;
const TRIES: u64 = 100;

/// One level's first deal, as the bots found it.
pub struct Measure {
    /// From 61.
    pub number: u32,
    /// How many swaps it allows.
    pub swaps: u32,
    /// The share of their tries that the goal-seeking bot won.
    pub seeking: f64,
    /// The same for the random bot.
    pub random: f64,
    /// The cells of its board.
    pub shape: Vec<Cell>,
    /// What its goals count.
    pub targets: Vec<Target>,
    /// The processor time that making it took.
    pub making: Duration,
}

/// Each bot plays the level a hundred times, with other random choices than those that made it.
pub fn measure(number: u32) -> Result<Measure, String> {
    let began = ProcessTime::now();
    let setup = Setup::new(number, 1).ok_or(format!("there is no level {number}"))?;
    let (making, level, game) = (began.elapsed(), setup.level(), Journey::start(&setup));
    let [seeking, random] = [Bot::GoalSeeking, Bot::Random].map(|bot| {
        let attempts = attempts(bot, level, &[generators::seed(&setup)], level.swaps(), 0..TRIES);
        attempts.iter().filter(|attempt| attempt.win.is_some()).count() as f64 / TRIES as f64
    });
    let (shape, targets) =
        (game.board().cells().collect(), game.goals().iter().map(|goal| goal.target).collect());
    Ok(Measure { number, swaps: level.swaps(), seeking, random, shape, targets, making })
}

/// The mean of `rate` in each run of ten neighbours, wherever it starts.
pub fn runs_of_ten(levels: &[Measure], rate: fn(&Measure) -> f64) -> Vec<f64> {
    levels.windows(10).map(|run| run.iter().map(rate).sum::<f64>() / 10.0).collect()
}

/// Prints the figures.
pub fn report() -> Result<(), String> {
    let levels = MEASURED.map(measure).collect::<Result<Vec<_>, _>>()?;
    let spread = |mut values: Vec<f64>, scale: f64| {
        values.sort_by(f64::total_cmp);
        let [least, middle, most] =
            [0, values.len() / 2, values.len() - 1].map(|place| values[place] * scale);
        format!("from {least:.0} to {most:.0}, median {middle:.0}")
    };
    let each = |value: fn(&Measure) -> f64| levels.iter().map(value).collect();
    println!(
        "Goal-seeking wins in a run of ten, %: {}.",
        spread(runs_of_ten(&levels, |at| at.seeking), 100.0)
    );
    println!("Random wins in a run of ten, %: {}.", spread(runs_of_ten(&levels, |at| at.random), 100.0));
    println!("Goal-seeking wins in one level, %: {}.", spread(each(|at| at.seeking), 100.0));
    let after_hard: Vec<_> = levels.windows(2).filter(|pair| Level::is_hard(pair[0].number)).collect();
    let easier = after_hard.iter().filter(|pair| pair[1].seeking > pair[0].seeking).count();
    println!("Hard levels with an easier one next: {easier} of {}.", after_hard.len());
    let shapes = levels.windows(2).filter(|pair| pair[0].shape == pair[1].shape).count();
    let goals = levels.windows(2).filter(|pair| pair[0].targets == pair[1].targets).count();
    println!("Neighbours with one shape: {shapes}. With the same goals: {goals}.");
    println!("Swaps allowed: {}.", spread(each(|at| at.swaps.into()), 1.0));
    println!("Making a level, ms: {}.", spread(each(|at| at.making.as_secs_f64()), 1000.0));
    Ok(())
}
