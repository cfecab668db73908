//! Measures the engine, and prints the results as Markdown.

mod games;
mod sets;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use lab::finish;

const USAGE: &str = "usage: connect-four-bench [FOLDER]

FOLDER holds Pascal Pons' test sets: Test_L2_R2, Test_L1_R1, Test_L1_R2 and Test_L1_R3, each line the
moves and the score. Without it the positions are seeded.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let sets = match arguments.as_slice() {
        [] => Ok(sets::seeded()),
        [folder] if !folder.to_string_lossy().starts_with('-') => sets::read(Path::new(folder)),
        _ => Err(USAGE.into()),
    };
    finish(sets.and_then(|sets| sets::compare(&sets)).and_then(|()| games::measure()))
}

/// Prints a line. A closed pipe ends the run, where `println!` would panic.
fn say(line: &str) -> Result<(), String> {
    writeln!(io::stdout(), "{line}").map_err(|cause| cause.to_string())
}
