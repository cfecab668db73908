//! Times Hi-Q's solvers, hunts for their worst positions, and prints the results as Markdown.
//!
//! Times are the thread's processor time, so that other programs disturb them little. The coach forgets
//! everything but its table before each position. An argument keeps only the rows whose names contain it.

mod boards;
mod cases;
mod par;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use fastrand::Rng;
use parlour_core::hi_q::{Coach, Grade, HiQ, Start};

use self::cases::{Case, Source};

const TABLE: &str = include_str!("../../../../../assets/hi-q-table.js");

fn main() -> ExitCode {
    let filter = std::env::args_os().nth(1).unwrap_or_default().to_string_lossy().into_owned();
    let mut bench = Bench { filter, worst_positions: Vec::new(), rows: 0 };

    bench.row("table, first answer", || (0..20).map(|_| first_answer()).collect());
    bench.row("table, all of it", || (0..5).map(|_| time(prepared_coach)).collect());
    bench.row("table, one step", preparation_steps);

    let mut coach = prepared_coach();
    let mut advise = |case: &Case| {
        coach.forget();
        time(|| coach.prove(case.setup(), case.game(), u64::MAX))
    };
    bench.hunt("coach, standard", Source::Play(Start::Standard), 5000, &mut advise);
    for start in [Start::Diamond, Start::Arrow, Start::Pyramid] {
        bench.hunt(&format!("coach, {start}"), Source::Play(start), 1000, &mut advise);
    }
    bench.row("coach, hard puzzles", || {
        (0..500).map(|seed| advise(&Case::new(HiQ::puzzle(seed, Grade::Hard)))).collect()
    });
    bench.hunt("coach, any pegs", Source::Scatter, 100, &mut advise);

    let stranded = |case: &Case| time(|| case.game().stranded(u64::MAX));
    bench.hunt("stranded, standard", Source::Play(Start::Standard), 50_000, stranded);
    bench.hunt("stranded, diamond", Source::Play(Start::Diamond), 50_000, stranded);
    bench.hunt("stranded, any pegs", Source::Scatter, 50_000, stranded);

    for grade in Grade::ALL {
        let name = format!("puzzle, {}", grade.to_string().to_lowercase());
        bench.row(&name, || (0..20_000).map(|seed| time(|| HiQ::puzzle(seed, grade))).collect());
    }

    boards::add_rows(&mut bench);
    par::add_rows(&mut bench);

    if bench.rows == 0 {
        eprintln!(
            "hi-q-bench: no row is named “{}”; try table, coach, stranded, puzzle, boards or par",
            bench.filter
        );
        return ExitCode::FAILURE;
    }
    bench.worst_positions.iter().for_each(|line| print!("\n{line}"));
    println!();
    ExitCode::SUCCESS
}

struct Bench {
    filter: String,
    worst_positions: Vec<String>,
    rows: usize,
}

impl Bench {
    fn row(&mut self, name: &str, measure: impl FnOnce() -> Vec<Duration>) {
        if name.contains(&self.filter) {
            let times = measure();
            let worst = times.iter().copied().max().unwrap_or_default();
            self.print(name, times, worst);
        }
    }

    /// Times `samples` positions for the percentiles, then as many variations on the slowest.
    fn hunt(
        &mut self,
        name: &str,
        source: Source,
        samples: usize,
        mut measure: impl FnMut(&Case) -> Duration,
    ) {
        if !name.contains(&self.filter) {
            return;
        }
        let mut rng = Rng::with_seed(33);
        let drawn: Vec<_> =
            (0..samples).map(|_| source.draw(&mut rng)).map(|case| (measure(&case), case)).collect();
        let times = drawn.iter().map(|&(time, _)| time).collect();
        let suspects = source.hunt(drawn, samples, &mut rng, &mut measure);
        // A second look keeps a hiccup of the machine from passing for a slow position.
        let confirmed = suspects.into_iter().map(|(time, case)| (time.min(measure(&case)), case));
        if let Some((worst, case)) = confirmed.max_by_key(|&(time, _)| time) {
            self.print(name, times, worst);
            self.worst_positions.push(format!("- Worst for {name}: `#{}`", case.to_link()));
        }
    }

    fn print(&mut self, name: &str, mut times: Vec<Duration>, worst: Duration) {
        if self.rows == 0 {
            println!("| Task | Samples | Median, ms | 99th percentile, ms | Worst found, ms |");
            println!("| --- | ---: | ---: | ---: | ---: |");
        }
        self.rows += 1;
        times.sort();
        let [median, p99, worst] = [times[times.len() / 2], times[times.len() * 99 / 100], worst]
            .map(|time| time.as_secs_f64() * 1e3);
        println!("| {name} | {} | {median:.3} | {p99:.2} | {worst:.2} |", times.len());
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = ThreadTime::now();
    black_box(work());
    began.elapsed()
}

fn coach_with_table() -> Coach {
    let mut coach = Coach::new();
    coach.load_table(TABLE).expect("the shipped table loads");
    coach
}

fn prepare(coach: &mut Coach) -> bool {
    coach.prepare().expect("the shipped table decodes")
}

fn prepared_coach() -> Coach {
    let mut coach = coach_with_table();
    while !prepare(&mut coach) {}
    coach
}

fn first_answer() -> Duration {
    let case = Case::new(Start::Standard);
    time(|| coach_with_table().advise(case.setup(), case.game(), u64::MAX))
}

fn preparation_steps() -> Vec<Duration> {
    let (mut coach, mut ready, mut times) = (coach_with_table(), false, Vec::new());
    while !ready {
        times.push(time(|| ready = prepare(&mut coach)));
    }
    times
}
