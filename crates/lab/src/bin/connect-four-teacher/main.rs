//! Measures what the engine teaches with, and prints the results as Markdown.

mod memory;
mod puzzles;
mod reasons;
mod slips;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use lab::finish;

const USAGE: &str = "usage: connect-four-teacher reasons [GAMES]   why the levels' mistakes lose (1000 games)
       connect-four-teacher slips [LOSSES]    how soon the review's first explanation shows (1000 losses)
       connect-four-teacher puzzles [SEEDS]   how hard and how quick the puzzles are (200 seeds)
       connect-four-teacher memory [GAMES]    what the compact engine costs in nodes (40 games)";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    finish(
        run(&arguments)
            .and_then(|report| write!(io::stdout(), "{report}").map_err(|cause| cause.to_string())),
    )
}

fn run(arguments: &[String]) -> Result<String, String> {
    let [subject, rest @ ..] = arguments else { return Err(USAGE.into()) };
    let count = |default: u64| match rest {
        [] => Ok(default),
        [text] => {
            text.parse().ok().filter(|&count| count > 0).ok_or(format!("“{text}” is not a count from 1 up"))
        }
        _ => Err(USAGE.into()),
    };
    match subject.as_str() {
        "reasons" => reasons::measure(count(1000)?),
        "slips" => slips::measure(count(1000)?),
        "puzzles" => Ok(puzzles::measure(count(200)?)),
        "memory" => memory::measure(count(40)?),
        _ => Err(USAGE.into()),
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// The median, the 95th percentile and the largest of `values`, which must not be empty.
fn spread<T: Copy + Ord>(mut values: Vec<T>) -> [T; 3] {
    values.sort();
    [50, 95, 100].map(|percent| values[(values.len() - 1) * percent / 100])
}
