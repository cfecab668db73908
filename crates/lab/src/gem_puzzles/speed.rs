//! How long verdicts and new puzzles take, in processor time.

use cpu_time::ThreadTime;
use fastrand::Rng;
use parlour_core::gem_puzzle::{GemPuzzle, Generator, Grade, Solver, WithPar};

use super::recipe::Recipe;
use super::table::percentage;

const SEEDS: u32 = 300;
/// The largest heaps that a link can hold. The fewer the colours, the more swaps there are to search.
const LARGEST: [&str; 3] = [
    "36 gems in two colours   | 0 | free | ..AAAA..-AAAAAAAA-AAAAAAAA-AAAAAAAA-AAAAAAAA | A=rb",
    "36 gems in three colours | 0 | free | AAAAAA-AAAAAA-AAAAAA-AAAAAA-AAAAAA-AAAAAA    | A=rgb",
    "36 gems in four colours  | 0 | free | AAAAAA-AAAAAA-AAAAAA-AAAAAA-AAAAAA-AAAAAA    | A=rygb",
];

/// Prints the median, the 99th percentile and the most of each measure.
pub fn report(shipped: &[WithPar]) -> Result<(), String> {
    let starts: Vec<GemPuzzle> = shipped.iter().map(|puzzle| puzzle.start).collect();
    println!("Median, 99th percentile and most\nNumbered");
    verdicts(&starts);
    for grade in Grade::ALL {
        let made: Vec<_> = (0..SEEDS).map(|seed| timed(|| Generator::new(grade, seed).finish())).collect();
        let starts: Vec<GemPuzzle> = made.iter().map(|(puzzle, _)| puzzle.start).collect();
        println!("{grade:?}, {SEEDS} seeds");
        print_spread("making one", made.iter().map(|(_, ms)| *ms), |ms| format!("{ms:.1} ms"));
        verdicts(&starts);
    }
    for line in LARGEST {
        let (recipe, mut rng): (Recipe, _) = (line.parse()?, Rng::with_seed(1));
        let colourings = std::iter::repeat_with(|| recipe.any_colouring(&mut rng));
        let heaps = colourings.filter_map(|rows| String::from_utf8(rows).ok()?.parse().ok());
        println!("{}, {SEEDS} random heaps", recipe.name);
        verdicts(&heaps.take(SEEDS as usize).collect::<Vec<_>>());
    }
    Ok(())
}

/// A puzzle's start is its slowest position, since judging it judges all the others.
fn verdicts(starts: &[GemPuzzle]) {
    let judge = |start| {
        let mut solver = Solver::default();
        let (verdict, ms) = timed(|| solver.solve(start));
        (verdict.chance, solver.positions() as f32, ms)
    };
    let judged: Vec<_> = starts.iter().map(judge).collect();
    print_spread("random play clears it", judged.iter().map(|each| each.0), percentage);
    print_spread("positions", judged.iter().map(|each| each.1), |count| count.to_string());
    print_spread("first verdict", judged.iter().map(|each| each.2), |ms| format!("{ms:.2} ms"));
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f32) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f32() * 1000.0)
}

fn print_spread(name: &str, values: impl Iterator<Item = f32>, write: fn(f32) -> String) {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    let at = |percent: usize| write(values[(values.len() * percent).div_ceil(100) - 1]);
    println!("  {name}: {}, {}, {}", at(50), at(99), at(100));
}
